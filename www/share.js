// "Copy link", "Copy embed code" and "Export".
import { byId } from "./dom.js";
import { sentenceOf } from "./message.js";
import { attempt, showNotice } from "./notice.js";
import { formatRoute } from "./route.js";
import { readSettings } from "./settings.js";

/** @import { Route } from "./route.js" */

const FRESH_RUN = "This run has too many inputs to carry, so it opens a fresh run with these settings.";

const status = byId("share-status", HTMLElement);
const fallback = byId("share-text", HTMLTextAreaElement);

/**
 * @param {import("./lab.js").Showing} showing
 * @returns {import("./internal.js").Widget}
 */
export function mountShare(showing) {
  const { player, scene, signal } = showing;
  showShareStatus("");

  /**
   * @param {string} id The button's.
   * @param {string} what
   * @param {(route: Route) => string} write
   */
  const copies = (id, what, write) => {
    const action = () => {
      const { settings, whole } = readSettings(player, scene);
      copy(write({ scene: scene.name, settings }), what, whole ? "" : FRESH_RUN);
    };
    byId(id, HTMLButtonElement).addEventListener("click", () => attempt(action), { signal });
  };
  copies("copy-link", "link", (route) => location.href.split(/[?#]/)[0] + formatRoute(route));
  copies("copy-embed", "embed code", embedCode);

  const openExport = () =>
    import("./export/dialog.js")
      .then(({ openExport }) => (signal.aborted ? undefined : openExport(showing)))
      .catch((error) => showNotice([`The export could not be opened: ${sentenceOf(error)}`]));
  byId("export", HTMLButtonElement).addEventListener("click", openExport, { signal });
  return { update() {} };
}

/**
 * Says whether the address bar holds the whole run.
 * @param {boolean} whole
 */
export function showLinkIsWhole(whole) {
  const warning = `The link is not exact. ${FRESH_RUN}`;
  if (!whole) showShareStatus(warning);
  else if (status.textContent === warning) showShareStatus("");
}

/** @param {string} text */
function showShareStatus(text) {
  status.textContent = text;
  fallback.hidden = true;
}

/**
 * @param {string} text
 * @param {string} what
 * @param {string} caveat
 */
async function copy(text, what, caveat) {
  try {
    await navigator.clipboard.writeText(text);
    showShareStatus(`Copied the ${what}. ${caveat}`);
  } catch {
    showShareStatus(`The browser would not copy the ${what}, so here it is. ${caveat}`);
    Object.assign(fallback, { value: text, hidden: false }).select();
  }
}

/** @param {Route} route */
function embedCode({ scene, settings }) {
  /** @param {string} text */
  const quoted = (text) => `"${text.replace(/[&"<>]/g, (character) => `&#${character.charCodeAt(0)};`)}"`;
  const attributes = settings.map(([name, value]) => ` ${name}=${quoted(value)}`).join("");
  const script = new URL("gasket-scene.js", location.href).href;
  return `<script type="module" src=${quoted(script)}></script>\n<gasket-scene scene="${scene}"${attributes} autoplay controls></gasket-scene>`;
}
