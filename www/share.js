// "Copy link", "Copy embed code" and "Export".
import { sentenceOf } from "../package/shared/message.js";
import { byId } from "./dom.js";
import { download } from "./download.js";
import { showNotice } from "./notice.js";

/** @import { Showing, Widget } from "./showing.js" */

const FRESH_RUN = "This run has too many inputs to carry, so it opens a fresh run with these settings.";

const status = byId("share-status", HTMLElement);
const fallback = byId("share-text", HTMLTextAreaElement);

/**
 * @param {Showing} showing
 * @returns {Widget}
 */
export function mountShare(showing) {
  const { guest, signal } = showing;
  showShareStatus("");

  /**
   * @param {string} id The button's.
   * @param {string} failure
   * @param {() => Promise<unknown>} action
   */
  const offer = (id, failure, action) => {
    const run = () => {
      action().catch((error) => signal.aborted || showNotice([`${failure}: ${sentenceOf(error)}`], run));
    };
    byId(id, HTMLButtonElement).addEventListener("click", run, { signal });
  };
  /** @type {(what: string, write: () => string) => Promise<void>} */
  const copies = async (what, write) => {
    if (guest?.beforeSharing) await guest.beforeSharing(what === "link" ? "link" : "embed");
    if (!signal.aborted)
      await copy(write(), what, guest?.caveat ?? (showing.record().whole ? "" : FRESH_RUN));
  };
  offer("copy-link", "The link could not be made", () => copies("link", showing.link));
  offer("copy-embed", "The embed code could not be made", () =>
    copies("embed code", () => embedCode(showing.record({ own: false }))),
  );
  offer("export", "The export could not be opened", async () => {
    const { openExport } = await download(() => import("./export/dialog.js"));
    if (!signal.aborted) await openExport(showing);
  });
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

/** @param {import("../package/shared/route.js").Route} route */
function embedCode({ scene, settings }) {
  /** @param {string} text */
  const quoted = (text) => `"${text.replace(/[&"<>]/g, (character) => `&#${character.charCodeAt(0)};`)}"`;
  const attributes = settings.map(([name, value]) => ` ${name}=${quoted(value)}`).join("");
  const script = new URL("gasket-scene.js", location.href).href;
  return `<script type="module" src=${quoted(script)}></script>\n<gasket-scene scene="${scene}"${attributes} autoplay controls></gasket-scene>`;
}
