// "Open a model…", and files dropped on the page. All that follows a choice is downloaded only then.
import { sentenceOf } from "../../package/shared/message.js";
import { html } from "../dom.js";
import { download } from "../download.js";
import { attempt, showNotice } from "../notice.js";
import { loadStylesheet } from "../stylesheet.js";

const FILE_TYPES = ".glb,.gltf,.bin,.png,.jpg,.jpeg,.webp";
const LABEL = "Open a model…";
const HINT = "Or drop a .glb, or a .gltf with its files. It stays on your machine.";

/**
 * @param {import("../showing.js").Showing} showing
 * @param {...HTMLElement} buttons To stand beside the one that opens.
 * @returns {HTMLElement}
 */
export function createOpener(showing, ...buttons) {
  // Phones grey out files of a type that they do not know, and .glb is one.
  const accept = matchMedia("(pointer: fine)").matches && FILE_TYPES;
  const input = html("input", { id: "model-files", type: "file", multiple: true, accept, hidden: true });
  const button = html("button", { id: "open-model", type: "button" }, LABEL);
  let latest = new AbortController();

  /** @param {(File | FileSystemEntry)[]} chosen */
  async function open(chosen) {
    latest.abort();
    const { signal } = (latest = new AbortController());
    const isWanted = () => !signal.aborted && !showing.signal.aborted;
    button.textContent = "Opening…";
    try {
      const { prepareModel } = await download(() => import("./guest.js"));
      const guest = await prepareModel(chosen, createOpener);
      if (!isWanted()) return;
      showNotice([]);
      attempt(() => showing.swap(guest));
    } catch (error) {
      if (isWanted()) showNotice([`The model could not be opened: ${sentenceOf(error)}`]);
    } finally {
      if (!signal.aborted) button.textContent = LABEL;
    }
  }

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
    html("div", { class: "row" }, button, ...buttons, input),
    html("p", { class: "hint" }, HINT),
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
