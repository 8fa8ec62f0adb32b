// The `live` attribute. The controls and the sandbox are parts, which load only for a live figure.
import { hostOf } from "../shared/host.js";
import { loadPart, partsFolder } from "../shared/parts.js";
import { Picture } from "../shared/picture.js";

/** @import { HostedPlayer, Source } from "../shared/host-types.js" */
/** @typedef {{ values?: [name: string, text: string][] }} Moved What a reader has set, once they have. */

/**
 * Shows the script's controls until `signal` aborts.
 * @param {object} figure
 * @param {HostedPlayer} figure.player
 * @param {Source} figure.source
 * @param {Moved} figure.moved It outlasts the figure, so that an element that is put back goes on from it.
 * @param {HTMLElement} figure.parent
 * @param {(problem: unknown) => void} figure.tell Is given nothing when a problem has passed.
 * @param {AbortSignal} figure.signal
 */
export async function goLive({ player, source, signal, ...figure }) {
  if (typeof source === "string" || !("document" in source))
    throw new Error("live is for a file saved from the playground, and not for a built-in scene");
  const { openFigure } = await loadPart("live/figure");
  if (signal.aborted) return;
  const parts = { load: loadPart, folder: partsFolder() };
  const [picture, numbers] = [new Picture(player), hostOf(player)];
  openFigure({ ...figure, text: source.document, parts, picture, numbers, signal });
}
