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
  offer("copy-link", "The link could not be made", async () => {
    // Safari copies only in the turn of the click, so nothing is awaited without need.
    if (guest?.beforeSharing) await guest.beforeSharing("link");
    if (!signal.aborted) await copyLink(showing);
  });
  offer("copy-embed", "The embed code could not be made", async () => {
    await guest?.beforeSharing?.("embed");
    const { openEmbedDialog } = await download(() => import("./embed/dialog.js"));
    if (!signal.aborted) await openEmbedDialog(showing);
  });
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

/** @param {Showing} showing */
async function copyLink(showing) {
  const link = showing.link();
  const caveat = showing.guest?.caveat ?? (showing.record().whole ? "" : FRESH_RUN);
  try {
    await navigator.clipboard.writeText(link);
    showShareStatus(`Copied the link. ${caveat}`);
  } catch {
    showShareStatus(`The browser would not copy the link, so here it is. ${caveat}`);
    Object.assign(fallback, { value: link, hidden: false }).select();
  }
}
