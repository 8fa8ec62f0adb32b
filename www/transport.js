// The switch, the transport under the scene, and their keys.
import { reachOf } from "../package/shared/reach.js";
import { step, stepDirection } from "../package/shared/scrubber.js";
import { bindTransport, showIcons } from "../package/shared/transport.js";
import { byId } from "./dom.js";
import { attempt } from "./notice.js";

/** @import { Showing, Widget } from "./showing.js" */

/** Focused elements that have their own use for a key. */
const TAKES_TEXT = "select, textarea, [contenteditable], dialog *";
const USES_SPACE = `${TAKES_TEXT}, button, summary, input:not([type=range]), [role=button]`;
const USES_ARROWS = `${TAKES_TEXT}, input:not([type=checkbox]), [tabindex]`;

const animate = byId("animate", HTMLInputElement);
const controls = {
  play: byId("play", HTMLButtonElement),
  restart: byId("restart", HTMLButtonElement),
  back: byId("step-back", HTMLButtonElement),
  forward: byId("step-forward", HTMLButtonElement),
  slider: byId("scrubber", HTMLInputElement),
  clock: byId("clock", HTMLElement),
  reverse: byId("reverse", HTMLButtonElement),
  speed: byId("speed", HTMLSelectElement),
};
showIcons(controls);

/** A button that has the focus only from being clicked leaves Space to the transport. @type {Element | null} */
let clicked = null;
addEventListener("pointerdown", ({ target }) => {
  clicked = target instanceof Element ? target.closest("main button, summary") : null;
});
addEventListener("keydown", ({ key }) => key === "Tab" && (clicked = null));
/** A panel may have been built again since the click. @param {Element} target */
const wasClicked = (target) => target === clicked || (target.id !== "" && target.id === clicked?.id);

/**
 * @param {Showing} showing
 * @returns {Widget}
 */
export function mountTransport({ player, signal }) {
  // A fresh run with the current settings. Scrubbing back is the way to see the old one again.
  const beforeRestart = () => player.inputs === "" || (player.inputs = "");
  const earliest = reachOf(player);
  const transport = bindTransport({ playback: player, controls, attempt, signal, earliest, beforeRestart });

  /** @param {boolean} playing */
  const setPlaying = (playing) => {
    // The switch shows the player's state, even if the player refuses.
    animate.checked = player.playing;
    if (playing) player.play();
    else player.pause();
  };
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    // The true target may be inside a shadow root.
    const [target] = event.composedPath();
    if (event.defaultPrevented || animate.disabled || !(target instanceof Element)) return;
    const direction = stepDirection(event);
    if (event.key === " " && !target.matches(wasClicked(target) ? TAKES_TEXT : USES_SPACE)) {
      if (!event.repeat) setPlaying(!player.playing);
    } else if (direction !== 0 && !target.matches(USES_ARROWS)) step(player, direction, event);
    else return;
    event.preventDefault();
  };
  animate.addEventListener("change", () => attempt(() => setPlaying(animate.checked)), { signal });
  document.body.addEventListener("keydown", (event) => attempt(() => onKey(event)), { signal });

  return {
    update() {
      animate.checked = player.playing;
      transport.update();
    },
  };
}
