// The element's controls: play, the scrubber, and a button for each of the scene's events.
import { html, setAttributes, svg } from "../shared/dom.js";
import { hostOf } from "../shared/host.js";
import { reachOf } from "../shared/reach.js";
import { mountScrubber } from "../shared/scrubber.js";

/** @import { SceneInfo } from "../../pkg/gasket_motion.js" */
/** @import { HostedPlayer } from "../shared/host-types.js" */
/** @import { Attempt, Widget } from "../shared/playback.js" */

const PLAY = { label: "Play", icon: "M6 3.5v13L16.5 10z" };
const PAUSE = { label: "Pause", icon: "M5 4h3.5v12H5zM11.5 4H15v12h-3.5z" };

/**
 * @param {{ player: HostedPlayer, scene: SceneInfo, bar: HTMLElement, attempt: Attempt, signal: AbortSignal }} parts
 * @returns {Widget}
 */
export function mountBar({ player, scene, bar, attempt, signal }) {
  const icon = svg("path");
  const toggle = html("button", { class: "toggle" }, svg("svg", { viewBox: "0 0 20 20" }, icon));
  toggle.onclick = () => attempt(() => (player.playing ? player.pause() : player.play()));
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
  const events = scene.events.map((event) =>
    Object.assign(html("button", { class: "event" }, event), {
      onclick: () => attempt(() => hostOf(player).sendAndPlay(event)),
    }),
  );
  bar.replaceChildren(toggle, slider, clock, ...events);

  return {
    update() {
      const offered = player.playing ? PAUSE : PLAY;
      setAttributes(toggle, { "aria-label": offered.label });
      setAttributes(icon, { d: offered.icon });
      scrubber.update();
    },
  };
}
