// "Open a model…", and files dropped on the page. All that follows a choice is downloaded only then.
import { sentenceOf } from "../../package/shared/message.js";
import { html } from "../dom.js";
import { download } from "../download.js";
import { attempt, showNotice } from "../notice.js";
import { loadStylesheet } from "../stylesheet.js";

const FILE_TYPES = ".glb,.gltf,.bin,.png,.jpg,.jpeg,.webp";
const LABEL = "Open a model…";
const FILES = "a .glb, or a .gltf with its files. It stays on your machine.";

/** @typedef {Parameters<import("../showing.js").Showing["swap"]>[0]} OpenGuest */

/** @type {{ model: OpenGuest, link: string } | undefined} The latest model, and where it stood in for the robot. */
let kept;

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

  /** @param {OpenGuest | undefined} model Nothing for the robot. */
  function show(model) {
    if (showing.signal.aborted) return;
    const link = showing.link();
    // If the swap fails, the robot's panel must not try it again.
    kept = undefined;
    attempt(() => {
      if (!model) return showing.swapBack();
      showing.swap(model);
      kept = { model, link };
    });
  }

  /** @param {(File | FileSystemEntry)[]} chosen */
  async function open(chosen) {
    latest.abort();
    const { signal } = (latest = new AbortController());
    const isWanted = () => !signal.aborted && !showing.signal.aborted;
    button.textContent = "Opening…";
    try {
      const { prepareModel } = await download(() => import("./guest.js"));
      const model = await prepareModel(chosen, createOpener);
      if (!isWanted()) return;
      showNotice([]);
      show(model);
    } catch (error) {
      if (isWanted()) showNotice([`The model could not be opened: ${sentenceOf(error)}`]);
    } finally {
      if (!signal.aborted) button.textContent = LABEL;
    }
  }

  // Back and the tab return to the model that was left, once the robot's panel has been put together.
  if (!showing.guest && kept?.link === showing.link()) queueMicrotask(() => show(kept?.model));
  back.onclick = () => show(undefined);
  button.onclick = () => input.click();
  input.onchange = () => {
    const files = [...(input.files ?? [])];
    // Otherwise the same file, once mended, could not be chosen again.
    input.value = "";
    if (files.length > 0) void open(files);
  };
  takeDrops(open, showing.signal);
  loadStylesheet(new URL("./model.css", import.meta.url).href).catch(() => {});
  return html(
    "div",
    { class: "opener" },
    html("div", { class: "row" }, button, ...(showing.guest ? [back] : []), input),
    html("p", { class: "hint" }, `${hasMouse ? "Or drop" : "Choose"} ${FILES}`),
  );
}

/**
 * @param {(chosen: (File | FileSystemEntry)[]) => unknown} open
 * @param {AbortSignal} signal
 */
function takeDrops(open, signal) {
  /** @param {boolean} isOver */
  const showTarget = (isOver) => document.body.classList.toggle("dropping", isOver);
  /** @type {(type: "dragover" | "dragleave" | "drop", handle: (data: DataTransfer) => void) => void} */
  const on = (type, handle) => {
    const listener = (/** @type {DragEvent} */ event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      showTarget(type === "dragover");
      handle(event.dataTransfer);
    };
    document.addEventListener(type, listener, { signal });
  };
  on("dragover", (data) => (data.dropEffect = "copy"));
  on("dragleave", () => {});
  on("drop", ({ items }) => {
    const chosen = [...items].flatMap((item) => {
      const entry = item.webkitGetAsEntry();
      return (entry?.isDirectory ? entry : item.getAsFile()) ?? [];
    });
    open(chosen);
  });
  signal.addEventListener("abort", () => showTarget(false));
}
