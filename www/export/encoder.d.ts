import type { Frame } from "./frames.js";

export interface Encoder {
  /** Takes what is on the canvas. `isNew` is false if that is known to be the picture before. */
  add(frame: Frame, isNew: boolean): void | Promise<void>;
  finish(): Blob | Promise<Blob>;
  abandon?(): Promise<void>;
}
