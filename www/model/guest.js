// A visitor's model, in the robot's place.
import * as models from "../../.tools/modules/models.js";
import { hostOf, openPlayer } from "../../package/shared/host.js";
import { load } from "../../package/shared/loader.js";
import { applySettings, readSettings } from "../../package/shared/record.js";
import { html } from "../dom.js";
import { decodeImages, readFiles } from "./files.js";

/** @import { Guest, PanelContext, Widget } from "../showing.js" */
/** @typedef {typeof import("./opener.js").createOpener} CreateOpener */

/** A file can lack any number of textures. */
const MAX_NOTES = 5;

/**
 * Reads and checks the files, so that a bad one is refused before the stage is touched.
 * @param {(File | FileSystemEntry)[]} chosen
 * @param {CreateOpener} createOpener For the panel, from which another model can be opened.
 * @returns {Promise<(canvas: HTMLCanvasElement) => Guest>}
 */
export async function prepareModel(chosen, createOpener) {
  const [Player, files] = await Promise.all([load(models), readFiles(chosen)]);
  const model = [...files, ...(await decodeImages(models.encodedImages(files)))];
  /** @type {import("../../package/shared/route.js").Setting[]} What was set when it was last on show. */
  let settings = [];
  return (canvas) => {
    const player = openPlayer(Player, canvas, { model });
    applySettings(player, settings);
    const keepSettings = () => {
      try {
        ({ settings } = readSettings(player, hostOf(player).scene, { anyLength: true }));
      } catch {
        // A player that has crashed cannot be read.
      }
    };
    return {
      player,
      panel: { mount: (context) => ({ ...mount(context, createOpener), destroy: keepSettings }) },
      caveat: "The model is not included, so the robot is shown in its place.",
      fileName: hostOf(player).scene.title.replace(/\.(glb|gltf)$/i, ""),
    };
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
