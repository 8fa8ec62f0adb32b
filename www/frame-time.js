// The frame-time readout over the scene.
import { hostOf } from "../package/shared/host.js";
import { byId, setText } from "./dom.js";

/** Milliseconds between refreshes of the readout. */
const REFRESH_MS = 500;

const button = byId("show-frame-time", HTMLButtonElement);
const readout = byId("frame-time", HTMLElement);

/**
 * @param {import("./showing.js").Showing} showing
 * @returns {import("./showing.js").Widget}
 */
export function mountFrameTime({ player, signal }) {
  /** @type {{ began: number, frames: number, cost: number, time: number } | undefined} */
  let span;

  const update = () => {
    if (readout.hidden || !player.playing) {
      span = undefined;
      return setText(readout, "Frame time shows while the scene plays");
    }
    const now = performance.now();
    span ??= { began: now, frames: 0, cost: 0, time: player.time };
    // A change that moves no time is not a frame.
    if (player.time === span.time) return;
    span = {
      began: span.began,
      frames: span.frames + 1,
      cost: span.cost + hostOf(player).frameCost,
      time: player.time,
    };
    if (now - span.began < REFRESH_MS) return;
    const [interval, cost] = [(now - span.began) / span.frames, span.cost / span.frames];
    setText(
      readout,
      `${Math.round(1000 / interval)} fps · ${interval.toFixed(1)} ms a frame · ${cost.toFixed(2)} ms in the engine`,
    );
    span = { began: now, frames: 0, cost: 0, time: player.time };
  };

  const toggle = () => {
    readout.hidden = !readout.hidden;
    button.setAttribute("aria-pressed", String(!readout.hidden));
    update();
  };
  button.addEventListener("click", toggle, { signal });
  return { update };
}
