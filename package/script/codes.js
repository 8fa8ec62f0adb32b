// The numbers by which the builder is told things. crates/script reads them in the same order.

/** Kinds of track. The numbers from 1 to 3 are vectors of two, three and four numbers. */
export const NUMBER = 0;
export const ROTATION = 4;
export const COLOR = 5;
export const STEPPED = 6;
export const CSS = 7;
/** How many numbers a track of each kind has in a frame. */
export const WIDTHS = [1, 2, 3, 4, 4, 4, 1, 3];

/** A move's goal is added to its start. */
export const RELATIVE = 1;
/** A move's start shows from time 0. */
export const FILLS = 2;

export const PATH_PARTS = ["position", "x", "y", "degrees"];
export const INTERPOLATIONS = ["linear", "step", "spline", "closed-spline", "monotone"];

/** The builder's methods that a recording calls. Each takes and gives only what JSON can hold. */
export const BUILDER_METHODS =
  "track configure move keys follow mark stop settles changed value color rgb describe finish".split(" ");
