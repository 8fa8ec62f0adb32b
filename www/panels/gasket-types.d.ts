export type Point = [x: number, y: number];

/** What the scene tells its panel of a subdivision. */
export interface Lesson {
  /** Where the top child's left and right vertices start: y upward, one unit from centre to corner. */
  starts: [Point, Point];
  /** The level on show. */
  level: number;
  /** The share of the area or volume that is left at each level that these dimensions have. */
  shares: number[];
  /** How much of the moving level's turn has passed, and a time at which half of it has. */
  progress: number;
  midway: number;
  /** In a cascade, the time at which each level is complete. */
  ends: number[] | null;
}

declare module "../../package/shared/host-types.js" {
  interface GasketTopics {
    /** `null` in the chaos game. */
    lesson: Lesson | null;
    /** The chaos game's corners: how often each has been picked, and its sRGB colour from 0 to 1. */
    corners: { picks: number; colour: number[] }[] | null;
  }
}
