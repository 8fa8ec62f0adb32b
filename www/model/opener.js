// "Open a model…", and files dropped on the page. All that follows a choice is downloaded only then.
import { sentenceOf } from "../../package/shared/message.js";
import { html } from "../dom.js";
import { download } from "../download.js";
import { takeDrops } from "../drops.js";
import { attempt, showNotice } from "../notice.js";
import { KEPT_KEY } from "../own-settings.js";
import { loadStylesheet } from "../stylesheet.js";

const FILE_TYPES = ".glb,.gltf,.bin,.png,.jpg,.jpeg,.webp";
const LABEL = "Open a model…";
const FILES = "a .glb, or a .gltf with its files. It stays on your machine.";
const NOT_KEPT = "This browser would not store the model, so choose it again after a reload.";

/** @typedef {import("./guest.js").Model} Model */

/** @type {Model | undefined} The latest, which its tab returns to at once. */
let latestModel;

/**
 * @param {import("../showing.js").Showing} showing
 * @returns {HTMLElement}
 */
export function createOpener(showing) {
  const hasMouse = matchMedia("(pointer: fine)").matches;
  // Phones grey out files of a type that they do not know, and .glb is one.
  const accept = hasMouse && FILE_TYPES;
  const input = html("input", { id: "model-files", type: "file", multiple: true, accept, hidden: true });
  const button = html("button", { id: "open-model", type: "button" }, LABEL);
  const back = html("button", { id: "robot", type: "button" }, "Back to the robot");
  let latest = new AbortController();

  /** @param {Model} model */
  function show(model) {
    if (showing.signal.aborted) return;
    // If the swap fails, the robot's panel must not try it again.
    showing.own.set(KEPT_KEY, undefined);
    attempt(() => {
      showing.swap(model.open);
      showing.own.set(KEPT_KEY, (latestModel = model).id);
    });
  }

  /** @param {(File | FileSystemEntry)[] | string} chosen Files, or the id of a model that is kept. */
  async function open(chosen) {
    latest.abort();
    const { signal } = (latest = new AbortController());
    const isWanted = () => !signal.aborted && !showing.signal.aborted;
    button.textContent = "Opening…";
    try {
      const { prepareModel } = await download(() => import("./guest.js"));
      const model = await prepareModel(chosen, createOpener);
      if (!isWanted()) return;
      showNotice(model.isKept ? [] : [NOT_KEPT]);
      show(model);
    } catch (error) {
      if (!isWanted()) return;
      if (!showing.guest) showing.own.set(KEPT_KEY, undefined);
      showNotice([`The model could not be opened: ${sentenceOf(error)}`]);
    } finally {
      if (!signal.aborted) button.textContent = LABEL;
    }
  }

  // Back, the tab and a reload return to the model that was left, once the robot's panel is put together.
  const left = showing.guest ? undefined : showing.own.get(KEPT_KEY);
  if (left) queueMicrotask(() => (latestModel?.id === left ? show(latestModel) : open(left)));
  back.onclick = () => {
    latestModel?.forget();
    latestModel = undefined;
    showing.own.set(KEPT_KEY, undefined);
    attempt(showing.swapBack);
  };
  button.onclick = () => input.click();
  input.onchange = () => {
    const files = [...(input.files ?? [])];
    // Otherwise the same file, once mended, could not be chosen again.
    input.value = "";
    if (files.length > 0) void open(files);
  };
  takeDrops(document.body, (dropped) => open(filesAndFolders(dropped)), showing.signal);
  loadStylesheet(new URL("./model.css", import.meta.url).href).catch(() => {});
  return html(
    "div",
    { class: "opener" },
    html("div", { class: "row" }, button, ...(showing.guest ? [back] : []), input),
    html("p", { class: "hint" }, `${hasMouse ? "Or drop" : "Choose"} ${FILES}`),
  );
}

/**
 * The files and the folders that were dropped.
 * @param {DataTransfer} dropped
 */
function filesAndFolders({ items }) {
  return [...items].flatMap((item) => {
    const entry = item.webkitGetAsEntry();
    return (entry?.isDirectory ? entry : item.getAsFile()) ?? [];
  });
}
