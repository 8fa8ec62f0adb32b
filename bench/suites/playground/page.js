// Records scripts with the built site's own worker, and draws what they give.
import * as documents from "../../../.tools/modules/documents.js";
import { hostOf, openPlayer } from "../../../package/shared/host.js";
import { load } from "../../../package/shared/loader.js";
import { NOTHING, documentText } from "../../../www/playground/file.js";

const FRAMES = 20;
const SCRIPT = { name: "", source: "", values: [] };

const Player = await load(documents);
const canvas = document.body.appendChild(document.createElement("canvas"));
Object.assign(canvas.style, { width: "800px", height: "450px" });
const player = openPlayer(Player, canvas, { document: documentText(SCRIPT, NOTHING) });
const gl = /** @type {WebGL2RenderingContext} */ (canvas.getContext("webgl2"));

let draws = 0;
for (const name of /** @type {const} */ (["drawArrays", "drawElements"])) {
  const draw = /** @type {Function} */ (gl[name]);
  gl[name] = (/** @type {unknown[]} */ ...values) => (draws++, draw.apply(gl, values));
}

/** @type {Worker} */
let worker;
/** @returns {Promise<any>} */
const reply = () => new Promise((resolve) => (worker.onmessage = ({ data }) => data.isBusy || resolve(data)));

/** @param {string} path */
export async function start(path) {
  worker = new Worker(path, { type: "module" });
  const { failure } = await reply();
  if (failure) throw new Error(failure);
}

/**
 * The milliseconds from a script's text to its scene, ready to draw.
 * @param {string} source
 */
export async function record(source) {
  const began = performance.now();
  worker.postMessage({ source, values: [] });
  const { outcome, failure } = await reply();
  if (!outcome?.parts) throw new Error(failure ?? outcome.problem.message);
  hostOf(player).replace({ document: documentText(SCRIPT, outcome.parts) });
  const elapsed = performance.now() - began;
  await finishDrawing();
  return elapsed;
}

/** The main thread's milliseconds for each of some frames of the latest scene. */
export async function play() {
  const times = [];
  let calls = 0;
  for (let frame = 1; frame <= FRAMES; frame++) {
    const [began, before] = [performance.now(), draws];
    player.seek(0.25 + frame / 60);
    player.draw();
    times.push(performance.now() - began);
    calls = draws - before;
    await finishDrawing();
  }
  return { times, draws: calls };
}

/**
 * Where a shape is at a time.
 * @param {number} index Negative from the end.
 * @param {number} time
 */
export function xOf(index, time) {
  player.seek(time);
  return /** @type {any} */ (player.state()).shapes.at(index).x;
}

/** A software GPU would otherwise take its time out of the next measurement. */
async function finishDrawing() {
  await new Promise(requestAnimationFrame);
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
}
