// Times the drawing of the swarm's flight from the grid to the spiral: by the scene, or by its peers.
import init, { Player } from "gasket-motion";
import { hostOf } from "../../package/shared/host.js";

/** @import { HostedPlayer } from "../../package/shared/host-types.js" */

const [WIDTH, HEIGHT] = [800, 600];
/** The scene's time at which that flight begins. It is the one in which no tile changes size. */
const LEG_START = 15;
/** Pictures are compared in squares of this many pixels a side, since edges are smoothed differently. */
const CELL = 20;

/** Outside the document, so that compositing is no part of the time. */
const newCanvas = () => Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
const canvas = newCanvas();

/** @type {(seconds: number) => void} */
let draw;

/**
 * @param {"gpu" | "cpu" | "pixi"} painter
 * @param {number} count
 * @param {number} size The scene's parameter, which scales every tile.
 */
export async function load(painter, count, size) {
  await init();
  const player = new Player(painter === "pixi" ? newCanvas() : canvas, "swarm");
  player.theme = "dark";
  player.set("count", count);
  if (painter === "pixi") {
    player.seek(LEG_START);
    const tweens = hostOf(/** @type {HostedPlayer<"swarm">} */ (player)).inspect("tweens");
    player.destroy();
    draw = await (await import("./pixi.js")).paintWithPeers(canvas, tweens, size);
  } else {
    player.set("processor", painter);
    player.set("size", size);
    draw = (time) => {
      player.seek(LEG_START + time);
      player.draw();
    };
  }
}

/** GL calls return before their work is done. Reading a pixel back waits for it. */
function finish() {
  const gl = /** @type {WebGL2RenderingContext} */ (canvas.getContext("webgl2"));
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
}

/** Lets the redraw that a seek schedules pass, so that it falls in no one's turn. */
async function settle() {
  await new Promise(requestAnimationFrame);
  finish();
}

/**
 * Draws a frame at each time.
 * @param {number[]} times
 * @returns {Promise<{ main: number, whole: number }>} The mean milliseconds of a frame.
 */
export async function drawFrames(times) {
  let [main, whole] = [0, 0];
  for (const time of times) {
    const began = performance.now();
    draw(time);
    main += performance.now() - began;
    finish();
    whole += performance.now() - began;
  }
  await settle();
  return { main: main / times.length, whole: whole / times.length };
}

/**
 * The mean red, green and blue of each cell, from 0 to 255.
 * @param {number} time
 */
export async function thumbnail(time) {
  draw(time);
  const copy = /** @type {CanvasRenderingContext2D} */ (newCanvas().getContext("2d"));
  copy.drawImage(canvas, 0, 0);
  const { data } = copy.getImageData(0, 0, WIDTH, HEIGHT);
  const means = Array((3 * WIDTH * HEIGHT) / CELL ** 2).fill(0);
  for (let pixel = 0; pixel < WIDTH * HEIGHT; pixel++) {
    const cell = Math.floor(pixel / WIDTH / CELL) * (WIDTH / CELL) + Math.floor((pixel % WIDTH) / CELL);
    for (let part = 0; part < 3; part++) means[3 * cell + part] += data[4 * pixel + part] / CELL ** 2;
  }
  await settle();
  return means;
}
