// Films bench/scenes/dots.js, through the export and by hand.
import * as documents from "../../../.tools/modules/documents.js";
import { prepareDocument } from "../../../package/shared/document.js";
import { hostOf, openPlayer } from "../../../package/shared/host.js";
import { load } from "../../../package/shared/loader.js";
import { findPartsWith, scriptsIn } from "../../../package/shared/parts.js";
import { inMemory } from "../../../www/export/destination.js";
import { exportFile } from "../../../www/export/file.js";
import { startVideo } from "../../../www/export/video.js";

/** @satisfies {Partial<import("../../../www/export/plan.js").Plan>} */
const PLAN = { format: "mp4", width: 1920, height: 1080, fps: 60, from: 0 };
const SCALE = PLAN.width / 800;

const canvas = Object.assign(document.createElement("canvas"), { width: PLAN.width, height: PLAN.height });
const context = /** @type {CanvasRenderingContext2D} */ (
  canvas.getContext("2d", { willReadFrequently: true })
);

/** @type {import("../../../package/shared/host-types.js").HostedPlayer} */
let player;

/** @param {string} text The recorded scene. */
export async function open(text) {
  findPartsWith(scriptsIn(new URL("/dist/", location.href)));
  const Player = await load(documents);
  player = openPlayer(Player, document.createElement("canvas"), await prepareDocument(Player, text));
  player.theme = "light";
}

/** @type {(dot: number, move: number) => [x: number, y: number]} */
const placeOf = (i, k) =>
  k === 0
    ? [400, 225]
    : [400 + (60 + 1.5 * i) * Math.cos(0.1 * i * k), 225 + (30 + 0.9 * i) * Math.sin(0.1 * i * k)];

/** @param {number} time */
function paint(time) {
  const [move, share] = [Math.floor(time), time % 1];
  context.setTransform(SCALE, 0, 0, SCALE, 0, 0);
  context.fillStyle = "#fffdf8";
  context.fillRect(0, 0, 800, 450);
  Object.assign(context, { fillStyle: "#221f1a", font: "32px sans-serif", textAlign: "center" });
  context.fillText("Two hundred dots", 400, 50);
  context.fillStyle = "#2b87d9";
  for (let dot = 0; dot < 200; dot++) {
    const [[x0, y0], [x1, y1]] = [placeOf(dot, move), placeOf(dot, move + 1)];
    context.beginPath();
    context.arc(x0 + (x1 - x0) * share, y0 + (y1 - y0) * share, 8, 0, 2 * Math.PI);
    context.fill();
  }
}

/** @param {number} to */
async function loop(to) {
  const count = to * PLAN.fps;
  const encoder = await startVideo(canvas, { ...PLAN, to }, count, inMemory());
  for (let frame = 0; frame < count; frame++) {
    const time = frame / PLAN.fps;
    paint(time);
    await encoder.add({ time, start: time, end: time + 1 / PLAN.fps }, true);
  }
  await encoder.finish();
}

/**
 * The milliseconds that a video takes to make.
 * @param {"export" | "loop"} name
 * @param {number} seconds
 */
export async function film(name, seconds) {
  const began = performance.now();
  await (name === "loop" ? loop(seconds) : exportFile(player, { ...PLAN, to: seconds }));
  return performance.now() - began;
}

/**
 * The share of the channels in which the two pictures of a frame differ, below the title, whose font differs.
 * @param {number} time
 */
export function difference(time) {
  const top = 70 * SCALE;
  const [ours, theirs] = [() => hostOf(player).drawOn(canvas, time), () => paint(time)].map((draw) => {
    draw();
    return context.getImageData(0, top, PLAN.width, PLAN.height - top).data;
  });
  hostOf(player).stopDrawingOn(canvas);
  return ours.filter((channel, at) => Math.abs(channel - theirs[at]) > 16).length / ours.length;
}
