// Makes the files that the command asks for out of a recorded document, and hands them over.
import { prepareDocument } from "../../package/shared/document.js";
import { html } from "../../package/shared/dom.js";
import { hostOf, openPlayer } from "../../package/shared/host.js";
import { captionsOf, exportFile, stillsOfSteps } from "../export/file.js";
import { FORMATS, USUAL_FPS, USUAL_HOLD, lastTime } from "../export/plan.js";
import { withoutSource } from "../playground/file.js";

/** @import { Format, Options, RenderPage } from "../../package/command/types.js" */
/** @import { HostedPlayer, PlayerClass } from "../../package/shared/host-types.js" */
/** @import { Plan } from "../export/plan.js" */

const USUAL_SIZE = { width: 1920, height: 1080 };
const USUAL_GIF_SIZE = { width: 640, height: 360 };
const PROGRESS_EVERY_FRAMES = 15;

/**
 * @param {RenderPage} page
 * @param {{ Player: PlayerClass, text: string, title: string }} recorded
 * @param {Options & { format: Format }} options
 */
export async function writeFiles(page, { Player, text, title }, options) {
  const { format, theme, live } = options;
  // This also checks the document, before it is written in any form.
  const player = openPlayer(Player, html("canvas"), await prepareDocument(Player, text));
  try {
    hostOf(player).configure({ onScreen: false });
    player.theme = theme ?? "light";
    if (format === "gasket.json") await send(page, ".gasket.json", text);
    else if (format === "html") await send(page, ".html", await webPage(text, title, { theme, live }));
    else await writePictures(page, player, planOf(player, { ...options, format }), options.steps);
  } finally {
    player.destroy();
  }
}

/**
 * @param {RenderPage} page
 * @param {string} ending
 * @param {BlobPart} contents
 */
async function send(page, ending, contents) {
  await page.write(ending, 0, new Uint8Array(await new Blob([contents]).arrayBuffer()));
}

/**
 * @param {string} text
 * @param {string} title
 * @param {Pick<Options, "theme" | "live">} options
 */
async function webPage(text, title, { theme, live }) {
  const { savedPage } = await import("../embed/saved-page.js");
  /** @type {[string, string][]} */
  const settings = [["controls", ""]];
  if (theme) settings.push(["theme", theme]);
  if (live) settings.push(["live", ""]);
  return savedPage({
    title,
    scene: "document",
    settings,
    document: live ? text : withoutSource(text),
    link: "",
  });
}

/**
 * @param {HostedPlayer} player
 * @param {Options & { format: Plan["format"] }} options
 * @returns {Plan}
 */
function planOf({ duration }, { format, size, transparent, fps = USUAL_FPS, hold = USUAL_HOLD, ...range }) {
  const { at = duration, from = 0, to = lastTime(duration) } = range;
  const { width, height } = size ?? (format === "gif" ? USUAL_GIF_SIZE : USUAL_SIZE);
  return { format, width, height, from: FORMATS[format].isStill ? at : from, to, fps, hold, transparent };
}

/**
 * @param {RenderPage} page
 * @param {HostedPlayer} player
 * @param {Plan} plan
 * @param {boolean} [isForEachStep]
 */
async function writePictures(page, player, plan, isForEachStep) {
  const ending = `.${plan.format}`;
  if (isForEachStep) {
    const stills = stillsOfSteps(player, plan);
    for (const [index, still] of stills.entries()) {
      await send(page, `-${index + 1}${ending}`, await exportFile(player, still));
      page.progress(index + 1, stills.length);
    }
    return;
  }
  /** @type {import("../export/destination.js").Destination} A video goes out as it is made, and none of it is left. */
  const destination = {
    stream: new WritableStream({ write: ({ position, data }) => page.write(ending, position, data) }),
    read: async () => new Blob(),
  };
  /** @type {(done: number, total: number) => void} */
  const onProgress = (done, total) => void (done % PROGRESS_EVERY_FRAMES === 0 && page.progress(done, total));
  await send(page, ending, await exportFile(player, plan, { destination, onProgress }));
  const captions = captionsOf(player, plan);
  if (captions) await send(page, ".vtt", captions);
}
