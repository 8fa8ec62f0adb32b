/** All that the transport and the timeline need of what they control. A `Player` is one, and so is a show. */
export interface Playback {
  /** In seconds. */
  readonly time: number;
  readonly duration: number;
  /** The seconds that a scrubber offers at once. Without it, the whole duration. */
  readonly period?: number;
  readonly playing: boolean;
  /** The step of a talk at which it stands, if any. */
  readonly step?: number | null;
  /** Below zero is backwards. It is set to zero while a pointer holds the time. */
  rate: number;
  play(): unknown;
  pause(): unknown;
  seek(seconds: number): unknown;
  advance(seconds: number): unknown;
}

/** Runs an action, and tells the visitor if it throws. */
export type Attempt = (action: () => void) => void;

/** A piece of the screen that follows a playback. */
export interface Widget {
  /** Runs after each frame or change. */
  update(): void;
  destroy?(): void;
}
