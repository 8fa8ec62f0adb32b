// A Batch works out where 3,000 dots are, and a plain 2D canvas draws them.
// In your own project, import from "gasket-motion".
import init, { Batch } from "../../pkg/gasket_motion.js";

const COUNT = 3000;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
const playing = /** @type {HTMLInputElement} */ (document.querySelector("#playing"));
const slider = /** @type {HTMLInputElement} */ (document.querySelector("#time"));

// Values are channel-major: every dot's x, then every dot's y.
const from = new Float32Array(2 * COUNT);
const to = new Float32Array(2 * COUNT);
const start = new Float32Array(COUNT);
for (let dot = 0; dot < COUNT; dot++) {
  const [share, angle] = [dot / COUNT, dot * GOLDEN_ANGLE];
  from[dot] = 640 + 360 * Math.sqrt(share) * Math.cos(angle);
  from[COUNT + dot] = 400 + 360 * Math.sqrt(share) * Math.sin(angle);
  to[dot] = 40 + 1200 * share;
  to[COUNT + dot] = 400 + 200 * Math.sin(4 * Math.PI * share) + 120 * Math.sin(angle);
  start[dot] = 1.5 * share;
}

await init();
const batch = new Batch({ channels: 2, from, to, start, duration: 1.5, easing: "easeInOutCubic" });
const colours = Array.from(start, (_, dot) => `oklch(0.75 0.17 ${80 - (260 * dot) / COUNT})`);

function draw() {
  const values = batch.sample(slider.valueAsNumber);
  context.clearRect(0, 0, canvas.width, canvas.height);
  for (let dot = 0; dot < COUNT; dot++) {
    context.fillStyle = colours[dot];
    context.fillRect(values[dot] - 3, values[COUNT + dot] - 3, 6, 6);
  }
}

/** Goes there and back, by sampling the same batch forwards and then backwards. */
function play() {
  const began = performance.now() / 1000 - slider.valueAsNumber;
  const frame = () => {
    const elapsed = (performance.now() / 1000 - began) % (2 * batch.end);
    slider.valueAsNumber = batch.end - Math.abs(batch.end - elapsed);
    draw();
    request = requestAnimationFrame(frame);
  };
  frame();
}

let request = 0;
slider.max = String(batch.end);
playing.onchange = () => (playing.checked ? play() : cancelAnimationFrame(request));
slider.oninput = () => {
  playing.checked = false;
  cancelAnimationFrame(request);
  draw();
};
playing.checked = !matchMedia("(prefers-reduced-motion: reduce)").matches;
if (playing.checked) play();
else draw();
