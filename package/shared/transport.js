// Play, step, scrub, reverse and speed, for any playback.
import { html, setAttributes, svg } from "./dom.js";
import { mountScrubber, step } from "./scrubber.js";

/** @import { Attempt, Playback, Widget } from "./playback.js" */

/**
 * @typedef {object} Controls
 * @property {HTMLButtonElement} play
 * @property {HTMLButtonElement} restart
 * @property {HTMLButtonElement} back
 * @property {HTMLButtonElement} forward
 * @property {HTMLInputElement} slider
 * @property {HTMLElement} clock
 * @property {HTMLButtonElement} reverse
 * @property {HTMLSelectElement} speed
 */

const SPEEDS = [0.25, 0.5, 1, 2, 4];
const PLAY = { label: "Play", path: "M7 4.5v11l9-5.5z" };
const PAUSE = { label: "Pause", path: "M6 5h2v10H6zM12 5h2v10h-2z" };
const RESTART = { label: "Restart", path: "M4 10a6 6 0 1 0 2-4.5L4 7.5M4 3.5v4h4", hollow: true };
const BACK = { label: "Step back", path: "M15 5v10l-7-5zM5 5v10" };
const FORWARD = { label: "Step forward", path: "M5 5v10l7-5zM15 5v10" };

/**
 * A transport with markup of its own. Its styles are theme.css, widgets.css and transport.css.
 * @param {Playback} playback
 * @param {{ attempt?: Attempt }} [options]
 * @returns {Required<Widget> & { element: HTMLElement }}
 */
export function createTransport(playback, { attempt = (action) => action() } = {}) {
  const [play, restart, back, forward] = ["icon play", "icon", "icon", "icon"].map((kind) =>
    html("button", { type: "button", class: kind }),
  );
  const slider = html("input", { type: "range", step: "any", "aria-label": "Time" });
  const clock = html("span", { class: "clock" });
  const reverse = html("button", { type: "button", class: "reverse" }, "Reverse");
  const speed = html("select", { "aria-label": "Speed" });
  const scrubbing = html("div", { class: "scrubbing" }, play, slider, clock);
  const attributes = { class: "transport", "aria-label": "Transport" };
  const element = html("fieldset", attributes, scrubbing, restart, back, forward, reverse, speed);

  const ending = new AbortController();
  const controls = { play, restart, back, forward, slider, clock, reverse, speed };
  const { update } = bindTransport({ playback, controls, attempt, signal: ending.signal });
  update();
  return { element, update, destroy: () => ending.abort() };
}

/**
 * Makes a transport of controls that are in a page already.
 * @param {object} parts
 * @param {Playback} parts.playback
 * @param {Controls} parts.controls
 * @param {Attempt} parts.attempt
 * @param {AbortSignal} parts.signal Ends the listeners.
 * @param {() => number} [parts.earliest] As for the scrubber.
 * @param {() => void} [parts.beforeRestart]
 * @returns {Widget}
 */
export function bindTransport({ playback, controls, attempt, signal, earliest, beforeRestart }) {
  const { play, restart, back, forward, slider, clock, reverse, speed } = controls;
  const scrubber = mountScrubber({ playback, slider, clock, attempt, signal, earliest });
  showIcons(controls);

  /** @type {(button: HTMLElement, action: (event: MouseEvent) => void) => void} */
  const onClick = (button, action) =>
    button.addEventListener("click", (event) => attempt(() => action(event)), { signal });
  onClick(play, () => (playback.playing ? playback.pause() : playback.play()));
  onClick(back, (event) => step(playback, -1, event));
  onClick(forward, (event) => step(playback, 1, event));
  onClick(reverse, () => ((playback.rate = -playback.rate), update()));
  onClick(restart, () => {
    beforeRestart?.();
    scrubber.reset();
    playback.rate = Math.abs(playback.rate);
    playback.seek(0);
  });
  const setSpeed = () => (playback.rate = Number(speed.value) * (playback.rate < 0 ? -1 : 1));
  speed.addEventListener("change", () => attempt(setSpeed), { signal });

  function update() {
    showIcon(play, playback.playing ? PAUSE : PLAY);
    // The rate is zero only while the time is held.
    if (playback.rate !== 0) {
      setAttributes(reverse, { "aria-pressed": String(playback.rate < 0) });
      showSpeed(speed, Math.abs(playback.rate));
    }
    scrubber.update();
  }
  return { update };
}

/** @param {Controls} controls */
export function showIcons({ play, restart, back, forward }) {
  showIcon(play, PLAY);
  showIcon(restart, RESTART);
  showIcon(back, BACK);
  showIcon(forward, FORWARD);
}

/**
 * The icon is changed in place, or a click that began on it would be lost.
 * @param {HTMLButtonElement} button
 * @param {{ label: string, path: string, hollow?: boolean }} icon
 */
function showIcon(button, { label, path, hollow }) {
  const shape =
    button.querySelector("path") ??
    button.appendChild(svg("svg", { viewBox: "0 0 20 20", "aria-hidden": "true" })).appendChild(svg("path"));
  setAttributes(shape, { d: path, class: !hollow && "solid" });
  setAttributes(button, { "aria-label": label, title: label });
}

/**
 * A link or a script may set a speed that is not one of the usual.
 * @param {HTMLSelectElement} menu
 * @param {number} speed
 */
function showSpeed(menu, speed) {
  if (menu.value === String(speed) && menu.length >= SPEEDS.length) return;
  const offered = [...new Set([...SPEEDS, speed])].sort((one, other) => one - other);
  menu.replaceChildren(
    ...offered.map((value) => html("option", { value }, `${Number(value.toPrecision(3))}×`)),
  );
  menu.value = String(speed);
}
