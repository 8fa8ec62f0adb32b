import { reachOf } from "../package/shared/reach.js";
import { mountScrubber as mount } from "../package/shared/scrubber.js";

/** @param {Omit<Parameters<typeof mount>[0], "playback"> & { player: Parameters<typeof reachOf>[0], scene: unknown }} parts */
export function mountScrubber({ player, ...parts }) {
  return mount({ ...parts, playback: player, earliest: reachOf(player) });
}
