// The slider that shows and sets the time. The lab and the element share it.
import { fillTrack, setAttributes, setText } from "./dom.js";

/** @import { SceneInfo } from "../pkg/gasket_motion.js" */
/** @import { Attempt, LabPlayer, Widget } from "./internal.js" */

/** One step, in seconds. */
export const FRAME = 1 / 60;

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
  /** The time at the slider's left end. An endless scene is offered a period at a time. */
  let start = 0;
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
      if (Number.isFinite(player.duration)) start = 0;
      else if (time < start - slack || time > start + period + slack) {
        // Where events happen the recent past matters, so the window slides instead of turning over.
        const slides = scene.events.length > 0;
        start = slides ? Math.max(0, time - period) : Math.floor(time / period) * period;
      }
      const text = `${time.toFixed(2)} s`;
      setAttributes(slider, { min: start, max: start + period, "aria-valuetext": text });
      slider.valueAsNumber = time;
      fillTrack(slider);
      setText(clock, text);
    },
  };
}
