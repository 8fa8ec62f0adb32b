// Plays one scene of one build of the package, and times its frames.

/** @type {import("gasket-motion").Player} */
let player;
/** @type {HTMLCanvasElement} */
let canvas;
/** @type {Map<string, [typeof player, HTMLCanvasElement]>} One page serves all, since a tab behind another gets no frames. */
const shown = new Map();
const nextFrame = () => new Promise(requestAnimationFrame);

/**
 * @param {string} module The URL of a build's `gasket_motion.js`.
 * @param {string} scene
 * @param {[number, number]} size In CSS pixels.
 */
export async function show(module, scene, [width, height]) {
  const { default: init, Player } = await import(module);
  await init();
  const key = `${module} ${scene}`;
  canvas = shown.get(key)?.[1] ?? document.createElement("canvas");
  Object.assign(canvas.style, { position: "fixed", inset: 0, width: `${width}px`, height: `${height}px` });
  document.body.replaceChildren(canvas);
  player = shown.get(key)?.[0] ?? new Player(canvas, scene);
  shown.set(key, [player, canvas]);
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
 * Draws a paused frame, and reads it back, which waits for the work to be done.
 * @param {number} time
 * @returns {{ frameMs: number, pixels: Uint8Array }}
 */
function drawPaused(time) {
  const gl = /** @type {WebGL2RenderingContext} */ (canvas.getContext("webgl2"));
  const pixels = new Uint8Array(4 * canvas.width * canvas.height);
  const read = (width = 1, height = 1) =>
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  player.seek(time);
  player.draw();
  read();
  const began = performance.now();
  player.draw();
  read();
  const frameMs = performance.now() - began;
  read(canvas.width, canvas.height);
  return { frameMs, pixels };
}

/**
 * @param {number} time
 * @returns {Promise<{ frameMs: number, sample: number[] }>} With the green of one pixel in 97.
 */
export async function sharpFrame(time) {
  const { frameMs, pixels } = drawPaused(time);
  await nextFrame();
  return { frameMs, sample: [...pixels.filter((_, at) => at % (4 * 97) === 1)] };
}
