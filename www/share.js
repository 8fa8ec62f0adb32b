// "Copy link", "Copy embed code" and "Export".
import { hostOf } from "../package/shared/host.js";
import { sentenceOf } from "../package/shared/message.js";
import { byId, html } from "./dom.js";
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
  const { player, guest, signal } = showing;
  showShareStatus("");

  /**
   * @param {string} id The button's.
   * @param {"link" | "embed" | "export"} purpose
   * @param {string} failure
   * @param {() => Promise<unknown>} action
   */
  const offer = (id, purpose, failure, action) => {
    let withdraw = () => {};
    const run = async () => {
      withdraw();
      /** @type {typeof run | undefined} A refusal would only be repeated. */
      let retry;
      try {
        // Safari copies only in the turn of the click, so nothing is awaited without need.
        if (guest?.beforeSharing) await guest.beforeSharing(purpose).finally(showing.writeAddress);
        if (purpose === "export" && hostOf(player).needsWholeModule)
          throw new Error("the part of the page that draws this setting has not been downloaded yet");
        retry = run;
        if (!signal.aborted) await action();
      } catch (error) {
        const until = showing.untilChanged();
        if (!signal.aborted) withdraw = showNotice([`${failure}: ${sentenceOf(error)}`], { retry, until });
      }
    };
    byId(id, HTMLButtonElement).addEventListener("click", run, { signal });
  };
  offer("copy-link", "link", "The link could not be made", () => copyLink(showing));
  offer("copy-embed", "embed", "The embed code could not be made", async () => {
    const { openEmbedDialog } = await download(() => import("./embed/dialog.js"));
    if (!signal.aborted) await openEmbedDialog(showing);
  });
  offer("export", "export", "The export could not be opened", async () => {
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

/** @param {Showing} showing */
async function copyLink(showing) {
  const link = showing.link();
  const missing = showing.guest?.onlyInFile?.();
  const caveat = missing?.sentence ?? showing.guest?.caveat ?? (showing.record().whole ? "" : FRESH_RUN);
  try {
    await navigator.clipboard.writeText(link);
    showShareStatus(`Copied the link. ${caveat}`);
  } catch {
    showShareStatus(`The browser would not copy the link, so here it is. ${caveat}`);
    Object.assign(fallback, { value: link, hidden: false }).select();
  }
  if (missing) {
    const save = html("button", { type: "button", class: "primary" }, "Save the file");
    save.onclick = () => missing.save(showing);
    status.append(" ", save);
  }
  showing.untilChanged().addEventListener("abort", () => showShareStatus(""));
}
