// The slider that shows and sets the time. The lab and the element share it.
import { fillTrack, setAttributes, setText } from "./dom.js";

/** @import { SceneInfo } from "../pkg/gasket_motion.js" */
/** @import { Attempt, LabPlayer, Widget } from "./internal.js" */

/** One step, in seconds. */
const FRAME = 1 / 60;
/** The slider grows with the run up to this many periods, and then slides. */
const MAX_PERIODS = 8;

/**
 * Pauses, and moves by a frame or, with Shift, a second.
 * @param {LabPlayer} player
 * @param {number} direction 1 or -1
 * @param {{ shiftKey: boolean }} event
 */
export function step(player, direction, { shiftKey }) {
  player.pause();
  player.advance(direction * (shiftKey ? 1 : FRAME));
}

/**
 * @param {KeyboardEvent} event
 * @returns {number} 1 or -1 for a key that steps, and otherwise 0.
 */
export function stepDirection({ key, altKey, ctrlKey, metaKey }) {
  return altKey || ctrlKey || metaKey ? 0 : Number(key === "ArrowRight") - Number(key === "ArrowLeft");
}

/**
 * @param {object} parts
 * @param {LabPlayer} parts.player
 * @param {SceneInfo} parts.scene
 * @param {HTMLInputElement} parts.slider
 * @param {HTMLElement} parts.clock
 * @param {Attempt} parts.attempt
 * @param {AbortSignal} parts.signal Ends the listeners.
 * @returns {Widget}
 */
export function mountScrubber({ player, scene, slider, clock, attempt, signal }) {
  // A scene with no inputs repeats itself, so one period shows it all. With inputs, the past matters.
  const hasInputs =
    scene.events.length > 0 || scene.parameters.some((one) => one.type === "number" && one.logged);
  const periodsShown = hasInputs ? MAX_PERIODS : 1;
  /** The times at the slider's ends, and the period that they were worked out for. */
  let [start, end, offered] = [0, 0, 0];
  /** @type {number | undefined} The rate to go back to, while the thumb is held. */
  let heldRate;

  const hold = () => {
    // Pausing would do too, but playing again at the end starts a scene over.
    heldRate ??= player.rate;
    player.rate = 0;
  };
  const release = () => {
    if (heldRate !== undefined) player.rate = heldRate;
    heldRate = undefined;
  };
  slider.addEventListener("pointerdown", ({ button }) => button === 0 && attempt(hold), { signal });
  for (const type of ["pointerup", "pointercancel", "blur"])
    addEventListener(type, () => attempt(release), { signal });
  slider.addEventListener("input", () => attempt(() => player.seek(slider.valueAsNumber)), { signal });
  slider.addEventListener(
    "keydown",
    (event) => {
      const direction = stepDirection(event);
      if (direction === 0) return;
      event.preventDefault();
      attempt(() => step(player, direction, event));
    },
    { signal },
  );

  return {
    update() {
      const { time, period } = player;
      // The slider rounds its ends to fifteen digits.
      const slack = 1e-6;
      if (Number.isFinite(player.duration) || period !== offered) [start, end, offered] = [0, period, period];
      if (time < start - slack || time > end + slack) {
        end = (Math.floor(time / period) + 1) * period;
        start = Math.max(0, end - periodsShown * period);
      }
      const text = `${time.toFixed(2)} s`;
      setAttributes(slider, { min: start, max: end, "aria-valuetext": text });
      slider.valueAsNumber = time;
      fillTrack(slider);
      setText(clock, text);
    },
  };
}
