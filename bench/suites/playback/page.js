// Plays one scene, and times its frames.
import init, { Player } from "gasket-motion";

/** @type {Player} */
let player;
/** @type {HTMLCanvasElement} */
let canvas;
const nextFrame = () => new Promise(requestAnimationFrame);

/**
 * @param {import("gasket-motion").SceneName} scene
 * @param {[number, number]} size In CSS pixels.
 */
export async function show(scene, [width, height]) {
  await init();
  player?.destroy();
  canvas = document.createElement("canvas");
  Object.assign(canvas.style, { position: "fixed", inset: 0, width: `${width}px`, height: `${height}px` });
  document.body.replaceChildren(canvas);
  player = new Player(canvas, scene);
}

/**
 * Plays from `time`, for as long as the resolution needs to settle and then for as long as is timed.
 * @param {number} time
 * @param {{ settleMs: number, settleFrames: number, timedMs: number }} spans
 * @returns {Promise<{ frameMs: number, share: number }>} With the share of a side's pixels drawn.
 */
export async function play(time, { settleMs, settleFrames, timedMs }) {
  player.seek(time);
  player.play();
  const started = await nextFrame();
  let [from, now, frames] = [started, started, 0];
  for (let settled = 0; from - started < settleMs || settled < settleFrames; settled++)
    from = now = await nextFrame();
  for (; now - from < timedMs; frames++) now = await nextFrame();
  const share = canvas.width / canvas.clientWidth;
  if (!player.playing) throw new Error("the scene stopped while it was being timed");
  player.pause();
  await nextFrame();
  return { frameMs: (now - from) / frames, share };
}

/**
 * Draws a paused frame and reads a pixel back, which waits for the work to be done.
 * @param {number} time
 * @returns {number} The milliseconds that it took.
 */
export function drawPaused(time) {
  const gl = /** @type {WebGL2RenderingContext} */ (canvas.getContext("webgl2"));
  const draw = () => {
    player.draw();
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  };
  player.seek(time);
  draw();
  const began = performance.now();
  draw();
  return performance.now() - began;
}
