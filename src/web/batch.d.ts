export interface BatchOptions {
  /** How many numbers each object has, from 1 to 256: 3 for x, y and rotation. Default 1. */
  channels?: number;
  /** The values before the start, channel-major: every object's x, then every object's y. */
  from: Float32Array;
  /** The values after the end, in the same order. */
  to: Float32Array;
  /** When each object sets off, in seconds: one number for all, or one per object. Default 0. */
  start?: number | Float32Array;
  /** How long each object moves, in seconds: one number for all, or one per object. */
  duration: number | Float32Array;
  /** A CSS easing function, or an easings.net name such as `easeInOutCubic`. Default `linear`. */
  easing?: string;
}

/**
 * Very many tweens, evaluated with SIMD. It needs no page, so it works in Node and in workers. A
 * call that fails throws an `Error` that names the cause.
 */
export class Batch {
  /** Copies the arrays, which may be plain ones too, and hold at most 40,000,000 values each. */
  constructor(options: {
    [K in keyof BatchOptions]:
      BatchOptions[K] | (K extends "channels" | "easing" ? never : readonly number[]);
  });
  /** The number of objects. */
  readonly count: number;
  /** The time in seconds at which the last object ends. */
  readonly end: number;
  /**
   * Every value at this time, channel-major. Times may come in any order.
   *
   * The array is a view of the module's memory. Do not write to it, and read it before the next
   * call into the module, which includes a playing `Player`'s next frame. `slice()` keeps a copy.
   */
  sample(seconds: number): Float32Array;
  /** Frees the memory now, instead of at some garbage collection. */
  destroy(): void;
}
