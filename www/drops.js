// Files that are dropped anywhere on the page.

/**
 * @param {HTMLElement} highlighted It has the class `dropping` while files are held over the page.
 * @param {(dropped: DataTransfer) => unknown} take
 * @param {AbortSignal} signal
 */
export function takeDrops(highlighted, take, signal) {
  /** @param {DragEvent} event */
  const follow = (event) => {
    const { type, dataTransfer } = event;
    if (!dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    highlighted.classList.toggle("dropping", type === "dragover");
    if (type === "dragover") dataTransfer.dropEffect = "copy";
    if (type === "drop") take(dataTransfer);
  };
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"]))
    document.addEventListener(type, follow, { signal });
  signal.addEventListener("abort", () => highlighted.classList.remove("dropping"));
}
