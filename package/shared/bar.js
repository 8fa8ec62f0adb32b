// A player's controls in one row: play, the steps, the scrubber, and a button for each of the scene's events.
import { html, setAttributes, svg } from "./dom.js";
import { hostOf } from "./host.js";
import { reachOf } from "./reach.js";
import { mountScrubber } from "./scrubber.js";

/** @import { HostedPlayer } from "./host-types.js" */
/** @import { Attempt, Widget } from "./playback.js" */
/** @typedef {{ label: string, icon: string }} Look */

const PLAY = { label: "Play", icon: "M6 3.5v13L16.5 10z" };
const PAUSE = { label: "Pause", icon: "M5 4h3.5v12H5zM11.5 4H15v12h-3.5z" };
const PREVIOUS = { label: "Previous step", icon: "M12.5 4.5 7 10l5.5 5.5" };
const NEXT = { label: "Next step", icon: "M7.5 4.5 13 10l-5.5 5.5" };

/**
 * A button in the style of `bar.css`.
 * @param {Look} look
 * @param {() => void} onclick
 */
export function iconButton({ label, icon }, onclick) {
  const picture = svg("svg", { viewBox: "0 0 20 20", "aria-hidden": "true" }, svg("path", { d: icon }));
  const button = html(
    "button",
    { type: "button", class: "icon", "aria-label": label, title: label },
    picture,
  );
  return Object.assign(button, { onclick });
}

/**
 * @param {object} parts
 * @param {HostedPlayer} parts.player
 * @param {HTMLElement} parts.bar
 * @param {HTMLElement[]} parts.extras They end the row.
 * @param {Attempt} parts.attempt
 * @param {AbortSignal} parts.signal
 * @returns {Widget}
 */
export function mountBar({ player, bar, extras, attempt, signal }) {
  const host = hostOf(player);
  const toggle = iconButton(PLAY, () => attempt(() => (player.playing ? player.pause() : player.play())));
  toggle.className = "toggle";
  const steppers = [
    iconButton(PREVIOUS, () => attempt(() => player.previous())),
    iconButton(NEXT, () => attempt(() => player.next())),
  ];
  const slider = html("input", { type: "range", step: "any", "aria-label": "Time" });
  const clock = html("span", { class: "clock" });
  const scrubber = mountScrubber({
    playback: player,
    earliest: reachOf(player),
    slider,
    clock,
    attempt,
    signal,
  });
  const events = host.scene.events.map((event) =>
    Object.assign(html("button", { class: "event" }, event), {
      onclick: () => attempt(() => host.sendAndPlay(event)),
    }),
  );
  bar.replaceChildren(toggle, ...steppers, slider, clock, ...events, ...extras);
  const offerSteps = () => steppers.forEach((button) => (button.hidden = player.steps.length === 0));
  host.on("content", offerSteps, signal);
  offerSteps();

  return {
    update() {
      const { label, icon } = player.playing ? PAUSE : PLAY;
      setAttributes(toggle, { "aria-label": label, title: label });
      setAttributes(/** @type {Element} */ (toggle.querySelector("path")), { d: icon });
      scrubber.update();
    },
  };
}
