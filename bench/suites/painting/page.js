// Paints moving circles in six colours, from a document and by hand.
import * as documents from "../../../.tools/modules/documents.js";
import { hostOf, openPlayer } from "../../../package/shared/host.js";
import { load } from "../../../package/shared/loader.js";

const [WIDTH, HEIGHT] = [1920, 1080];
const FRAMES = 5;
const SECONDS = 2;
const RADIUS = 3;
const COLOURS = ["#e0561c", "#eba417", "#1f9e7a", "#2b87d9", "#6d5bd8", "#d9437c"];

const Player = await load(documents);
const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
const context = /** @type {CanvasRenderingContext2D} */ (
  canvas.getContext("2d", { willReadFrequently: true })
);

/** @param {number} count */
const circles = (count) =>
  Array.from({ length: count }, (_, i) => ({
    fill: COLOURS[i % COLOURS.length],
    x: [(i * 7.31) % 800, (i * 3.17) % 800],
    y: [(i * 1.73) % 450, (i * 5.39) % 450],
  }));

/** @type {Record<string, (count: number) => (time: number) => void>} */
const PAINTERS = {
  loop(count) {
    const [all, scale] = [circles(count), WIDTH / 800];
    return (time) => {
      const share = time / SECONDS;
      context.fillStyle = "#fffdf8";
      context.fillRect(0, 0, WIDTH, HEIGHT);
      for (const { fill, x, y } of all) {
        const [left, top] = [x[0] + (x[1] - x[0]) * share, y[0] + (y[1] - y[0]) * share];
        context.fillStyle = fill;
        context.beginPath();
        context.arc(scale * left, scale * top, scale * RADIUS, 0, 2 * Math.PI);
        context.fill();
      }
    };
  },

  document(count) {
    const all = circles(count);
    const track = (/** @type {number[]} */ [from, to]) => {
      const moves = [{ start: "0", tween: { from, to, duration: SECONDS } }];
      return { name: "", kind: "number", initial: from, moves };
    };
    const tracks = all.flatMap(({ x, y }) => [track(x), track(y)]);
    const text = JSON.stringify({
      format: "gasket-motion-document",
      version: 2,
      shapes: all.map(({ fill }) => ({ kind: "circle", radius: RADIUS, fill })),
      tracks: all.flatMap((_, index) => ["x", "y"].map((axis) => [index, axis])),
      score: { format: "gasket-motion-score", version: 2, end: "0", tracks, spans: [], markers: [] },
    });
    const player = openPlayer(Player, document.createElement("canvas"), { document: text });
    player.theme = "light";
    return (time) => void hostOf(player).drawOn(canvas, time);
  },
};

/** @type {Record<string, (time: number) => void>} */
const made = {};
/** @type {(name: string, count: number) => (time: number) => void} */
const painter = (name, count) => (made[name + count] ??= PAINTERS[name](count));

/**
 * The milliseconds of each of some frames.
 * @param {string} name
 * @param {number} count
 */
export function play(name, count) {
  const paint = painter(name, count);
  return Array.from({ length: FRAMES }, (_, frame) => {
    const began = performance.now();
    paint(0.25 + frame / 60);
    context.getImageData(0, 0, 1, 1);
    return performance.now() - began;
  });
}

/**
 * The share of the channels in which the two pictures of one frame differ.
 * @param {number} count
 */
export function difference(count) {
  const [ours, theirs] = Object.keys(PAINTERS).map((name) => {
    painter(name, count)(0.7);
    return context.getImageData(0, 0, WIDTH, HEIGHT).data;
  });
  return ours.filter((channel, at) => Math.abs(channel - theirs[at]) > 16).length / ours.length;
}
