import type { Outline } from "../../package/shared/timeline/lanes.js";

declare module "../../package/shared/host-types.js" {
  interface DocumentTopics {
    outline: Outline;
    /** For each span of the outline. */
    tallies: [waiting: number, moving: number, done: number][];
  }
}
