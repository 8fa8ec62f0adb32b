import type { Outline } from "../../package/shared/timeline/lanes.js";
import type { Curve, Playhead } from "./blend-plot.js";

declare module "../../package/shared/host-types.js" {
  /** The argument is the text in the easing editor. */
  interface BlendTopics {
    /** `offset` counts the characters before the fault. */
    curve: Curve | { error: string; offset: number };
    playhead: Playhead;
  }

  interface MahjongTopics {
    outline: Outline;
  }
}
