// Time stands still while a pointer is down on something that scrubs.

/** @import { Attempt, Playback } from "./playback.js" */

/**
 * @param {object} parts
 * @param {Element} parts.handle
 * @param {Playback} parts.playback
 * @param {Attempt} parts.attempt
 * @param {AbortSignal} parts.signal Ends the listeners.
 */
export function holdWhilePressed({ handle, playback, attempt, signal }) {
  /** @type {number | undefined} The rate to go back to. */
  let heldRate;
  const hold = () => {
    // Pausing would do too, but playing again at the end starts a scene over.
    heldRate ??= playback.rate;
    playback.rate = 0;
  };
  const release = () => {
    const rate = heldRate;
    heldRate = undefined;
    if (rate !== undefined) playback.rate = rate;
  };
  const press = (/** @type {Event} */ event) => "button" in event && event.button === 0 && attempt(hold);
  handle.addEventListener("pointerdown", press, { signal });
  for (const type of ["pointerup", "pointercancel", "blur"])
    addEventListener(type, () => attempt(release), { signal });
}
