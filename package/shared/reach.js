// How far back a player's scrubber must reach.
import { hostOf } from "./host.js";

/**
 * A scene with no inputs repeats itself, so one period shows it all. With inputs, the past matters.
 * @param {import("./host-types.js").HostedPlayer} player
 * @returns {(() => number) | undefined} The scrubber's `earliest`.
 */
export function reachOf(player) {
  const host = hostOf(player);
  const { events, parameters } = host.scene;
  const hasInputs = events.length > 0 || parameters.some((one) => one.type === "number" && one.logged);
  return hasInputs ? () => host.earliest : undefined;
}
