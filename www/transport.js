// The switch, the transport under the scene, and their keys.
import { byId, setAttributes } from "./dom.js";
import { attempt } from "./notice.js";
import { mountScrubber, step, stepDirection } from "./scrubber.js";

/** @import { Showing } from "./lab.js" */
/** @import { Widget } from "./internal.js" */

/** Focused elements that have their own use for a key. */
const USES_SPACE = "button, summary, select, textarea, input:not([type=range]), [role=button], dialog *";
const USES_ARROWS = "select, textarea, input:not([type=checkbox]), [tabindex], dialog *";

/**
 * @param {Showing} showing
 * @returns {Widget}
 */
export function mountTransport({ player, scene, signal }) {
  const animate = byId("animate", HTMLInputElement);
  const reverse = byId("reverse", HTMLButtonElement);
  const speed = byId("speed", HTMLSelectElement);
  const [slider, clock] = [byId("scrubber", HTMLInputElement), byId("clock", HTMLElement)];
  const scrubber = mountScrubber({ player, scene, slider, clock, attempt, signal });

  const update = () => {
    animate.checked = player.playing;
    // The rate is zero only while the scrubber is held.
    if (player.rate !== 0) {
      setAttributes(reverse, { "aria-pressed": String(player.rate < 0) });
      const size = String(Math.abs(player.rate));
      if (speed.value !== size) speed.value = size;
    }
    scrubber.update();
  };

  /**
   * @template {keyof HTMLElementEventMap} K
   * @param {HTMLElement} target
   * @param {K} type
   * @param {(event: HTMLElementEventMap[K]) => void} action
   */
  const on = (target, type, action) =>
    target.addEventListener(type, (event) => attempt(() => action(event)), { signal });
  /** @param {boolean} playing */
  const setPlaying = (playing) => {
    // The switch shows the player's state, even if the player refuses.
    animate.checked = player.playing;
    if (playing) player.play();
    else player.pause();
  };
  const restart = () => {
    // A fresh run with the current settings. Scrubbing back is the way to see the old one again.
    if (player.inputs !== "") player.inputs = "";
    player.seek(0);
    player.rate = Math.abs(player.rate);
  };

  on(animate, "change", () => setPlaying(animate.checked));
  on(byId("restart", HTMLButtonElement), "click", restart);
  on(byId("step-back", HTMLButtonElement), "click", (event) => step(player, -1, event));
  on(byId("step-forward", HTMLButtonElement), "click", (event) => step(player, 1, event));
  on(reverse, "click", () => (player.rate = -player.rate));
  on(speed, "change", () => (player.rate = Number(speed.value) * (player.rate < 0 ? -1 : 1)));
  on(document.body, "keydown", (event) => {
    if (event.defaultPrevented || animate.disabled || !(event.target instanceof Element)) return;
    const direction = stepDirection(event);
    if (event.key === " " && !event.target.matches(USES_SPACE)) {
      if (!event.repeat) setPlaying(!player.playing);
    } else if (direction !== 0 && !event.target.matches(USES_ARROWS)) step(player, direction, event);
    else return;
    event.preventDefault();
  });
  return { update };
}
