// The slider that shows and sets the time.
import { fillTrack, setAttributes, setText } from "./dom.js";
import { holdWhilePressed } from "./hold.js";

/** @import { Attempt, Playback, Widget } from "./playback.js" */

/** One step, in seconds. */
const FRAME = 1 / 60;
/** The slider rounds its ends to fifteen digits. */
const SLACK = 1e-6;

/**
 * Pauses, and moves by a frame or, with Shift, a second.
 * @param {Playback} playback
 * @param {number} direction 1 or -1
 * @param {{ shiftKey: boolean }} event
 */
export function step(playback, direction, { shiftKey }) {
  playback.pause();
  playback.advance(direction * (shiftKey ? 1 : FRAME));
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
 * @param {Playback} parts.playback
 * @param {HTMLInputElement} parts.slider
 * @param {HTMLElement} parts.clock
 * @param {Attempt} parts.attempt
 * @param {AbortSignal} parts.signal Ends the listeners.
 * @param {() => number} [parts.earliest] Where the slider starts, for a run whose past matters.
 *   Without it, the slider shows the period that the time is in.
 * @returns {Widget & { reset(): void }} `reset` forgets how far the run has gone.
 */
export function mountScrubber({ playback, slider, clock, attempt, signal, earliest }) {
  /** The times at the slider's ends, and the period that they were worked out for. */
  let [start, end, offered] = [0, 0, 0];

  holdWhilePressed({ handle: slider, playback, attempt, signal });
  const scrub = () => {
    playback.seek(slider.valueAsNumber);
    // The slider's end is the very end, past any pauses that share its time.
    if (playback.step && slider.valueAsNumber > playback.duration - SLACK)
      playback.seek(playback.duration + 1);
  };
  slider.addEventListener("input", () => attempt(scrub), { signal });
  slider.addEventListener(
    "keydown",
    (event) => {
      const direction = stepDirection(event);
      if (direction === 0) return;
      event.preventDefault();
      event.stopPropagation();
      attempt(() => step(playback, direction, event));
    },
    { signal },
  );

  return {
    update() {
      const { time, duration, period = duration } = playback;
      if (Number.isFinite(duration) || period !== offered) [start, end, offered] = [0, period, period];
      if (time < start - SLACK || time > end + SLACK) {
        end = (Math.floor(time / period) + 1) * period;
        start = end - period;
      }
      if (earliest) start = earliest();
      const text = `${time.toFixed(2)} s`;
      setAttributes(slider, { min: start, max: end, "aria-valuetext": text });
      slider.valueAsNumber = time;
      fillTrack(slider);
      setText(clock, text);
    },
    reset: () => void (offered = 0),
  };
}
