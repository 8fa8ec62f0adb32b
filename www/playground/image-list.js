// The script's pictures under the editor, and the button that adds one.
import { decodeImage } from "../../package/shared/document.js";
import { sentenceOf } from "../../package/shared/message.js";
import { html, svg } from "../dom.js";
import { showNotice } from "../notice.js";
import { IMAGE_LIMITS, IMAGE_TYPES, checkImages, readImage } from "./images.js";

/** @import { ScriptImage } from "./images.js" */

/** In pixels, for a sharp screen. */
const THUMBNAIL_SIDE = 56;

/**
 * @param {import("./project.js").Project} project
 * @param {{ insert: (code: string) => void, signal: AbortSignal }} tools
 */
export function createImageList(project, { insert, signal }) {
  const list = html("ul", { id: "script-images", class: "images", "aria-label": "Pictures", hidden: true });
  const accept = IMAGE_TYPES.join();
  const picker = html("input", { id: "image-files", type: "file", accept, multiple: true, hidden: true });
  const button = html("button", { type: "button", title: IMAGE_LIMITS }, "Add picture");
  /** @type {Map<ScriptImage, HTMLElement>} */
  let items = new Map();
  let adding = Promise.resolve();
  let withdraw = () => {};

  /** @param {File[]} files */
  const addAll = async (files) => {
    const problems = [];
    const { opened } = project;
    for (const file of files) {
      try {
        const added = await readImage(file);
        if (signal.aborted || opened !== project.opened) return;
        const images = [...project.script.images.filter(({ name }) => name !== added.name), added];
        checkImages(images);
        project.edit({ images });
      } catch (error) {
        problems.push(`${file.name} could not be added: ${sentenceOf(error)}`);
      }
    }
    withdraw();
    if (problems.length > 0) withdraw = showNotice([...problems, IMAGE_LIMITS], { until: signal });
  };
  const add = (/** @type {File[]} */ files) => (adding = adding.then(() => addAll(files)));

  /** @param {ScriptImage} image */
  const itemOf = (image) => {
    const code = `stage.image(${JSON.stringify(image.name)})`;
    const title = `${image.width} × ${image.height} pixels. Click to write ${code}`;
    const use = html("button", { type: "button", title }, thumbnailOf(image), html("span", {}, image.name));
    const cross = svg(
      "svg",
      { viewBox: "0 0 20 20", "aria-hidden": "true" },
      svg("path", { d: "m6 6 8 8m0-8-8 8" }),
    );
    const remove = html(
      "button",
      { type: "button", class: "icon", "aria-label": `Remove ${image.name}` },
      cross,
    );
    use.onclick = () => insert(code);
    remove.onclick = () => {
      project.edit({ images: project.script.images.filter((other) => other !== image) });
      button.focus();
    };
    return html("li", {}, use, remove);
  };

  button.onclick = () => picker.click();
  picker.onchange = () => {
    add([...(picker.files ?? [])]);
    picker.value = "";
  };

  return {
    element: list,
    buttons: [button, picker],
    add,
    update() {
      const { images } = project.script;
      if (images.length === items.size && images.every((image) => items.has(image))) return;
      items = new Map(images.map((image) => [image, items.get(image) ?? itemOf(image)]));
      list.replaceChildren(...items.values());
      list.hidden = images.length === 0;
    },
  };
}

/**
 * A canvas asks nothing of the page's security policy, as an `<img>` would.
 * @param {ScriptImage} image
 */
function thumbnailOf(image) {
  const scale = THUMBNAIL_SIDE / Math.max(image.width, image.height);
  const [width, height] = [image.width, image.height].map((side) => Math.ceil(side * scale));
  const canvas = html("canvas", { width, height, "aria-hidden": "true" });
  // One that cannot be decoded is named when the script shows it.
  decodeImage(image).then(
    (decoded) => canvas.getContext("2d")?.drawImage(decoded, 0, 0, width, height),
    () => {},
  );
  return canvas;
}
