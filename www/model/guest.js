// A visitor's model, in the robot's place.
import * as models from "../../.tools/modules/models.js";
import { hostOf, openPlayer } from "../../package/shared/host.js";
import { load } from "../../package/shared/loader.js";
import { applySettings, readSettings } from "../../package/shared/record.js";
import { html } from "../dom.js";
import { readFiles } from "./files.js";
import { decodeImages } from "./images.js";
import { forgetModel, keepModel, keptModel } from "./store.js";

/** @import { Guest, PanelContext, Widget } from "../showing.js" */
/** @typedef {typeof import("./opener.js").createOpener} CreateOpener */

/**
 * @typedef {object} Model
 * @property {string} id
 * @property {boolean} isKept Whether it will outlast a reload.
 * @property {(canvas: HTMLCanvasElement) => Guest} open
 * @property {() => void} forget
 */

/** A file can lack any number of textures. */
const MAX_NOTES = 5;
/** Each model's settings are in sessionStorage under this and its id, since that can be written as a page closes. */
const SETTINGS_PREFIX = "gasket-motion-model:";

/**
 * Reads and checks the files, so that a bad one is refused before the stage is touched.
 * @param {(File | FileSystemEntry)[] | string} chosen Files, or the id of a model that is kept.
 * @param {CreateOpener} createOpener For the panel, from which another model can be opened.
 * @returns {Promise<Model>}
 */
export async function prepareModel(chosen, createOpener) {
  const isNew = typeof chosen !== "string";
  const id = isNew ? String(Date.now()) : chosen;
  const [Player, files] = await Promise.all([load(models), isNew ? readFiles(chosen) : keptModel(id)]);
  const model = [...files, ...(await decodeImages(models.encodedImages(files)))];
  const isKept =
    !isNew ||
    (await keepModel(id, files).then(
      () => true,
      () => false,
    ));

  /** @param {HTMLCanvasElement} canvas */
  const open = (canvas) => {
    const player = openPlayer(Player, canvas, { model });
    const keepSettings = restoreSettings(player, SETTINGS_PREFIX + id);
    /** @type {(context: PanelContext<"model">) => Widget} */
    const mountPanel = (context) => {
      addEventListener("pagehide", keepSettings, { signal: context.showing.signal });
      return { ...mount(context, createOpener), destroy: keepSettings };
    };
    return {
      player,
      panel: { mount: mountPanel },
      caveat: "The model is not included, so the robot is shown in its place.",
      fileName: hostOf(player).scene.title.replace(/\.(glb|gltf)$/i, ""),
    };
  };
  return { id, isKept, open, forget: () => void (isKept && forgetModel(id)) };
}

/**
 * Gives a player what was set when its model was last on show.
 * @param {Guest["player"]} player
 * @param {string} key
 * @returns {() => void} Keeps what is set by then.
 */
function restoreSettings(player, key) {
  try {
    applySettings(player, JSON.parse(sessionStorage.getItem(key) ?? "[]"));
  } catch {
    // Storage is blocked, so the model opens with its defaults.
  }
  return () => {
    try {
      const { settings } = readSettings(player, hostOf(player).scene, { anyLength: true });
      sessionStorage.setItem(key, JSON.stringify(settings));
    } catch {
      // A player that has crashed cannot be read, and storage may be full.
    }
  };
}

/**
 * @param {PanelContext<"model">} context
 * @param {CreateOpener} createOpener
 * @returns {Widget}
 */
function mount({ player, showing, shelf }, createOpener) {
  const notes = hostOf(player).inspect("notes");
  const shown = notes.slice(0, MAX_NOTES);
  if (notes.length > MAX_NOTES) shown.push(`And ${notes.length - MAX_NOTES} more.`);
  const list = html("div", { id: "model-notes", class: "model-notes", role: "status" });
  shelf.append(createOpener(showing), list);
  list.append(...shown.map((note) => html("p", {}, note)));
  return { update() {} };
}
