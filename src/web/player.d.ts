export type SceneName = keyof Scenes;
export type SceneParameters<S extends SceneName> = Scenes[S]["parameters"];
export type SceneState<S extends SceneName> = Scenes[S]["state"];

/** A parameter as its scene declares it. */
export type ParameterInfo = { name: string; label: string; secondary: boolean } & (
  | {
      type: "number";
      default: number;
      min: number;
      max: number;
      whole: boolean;
      /** The distance between a slider's stops, where it matters. */
      step?: number;
      unit: string;
      /** Whether a change is an input, logged at the current time. */
      logged: boolean;
      presets: { label: string; value: number }[];
    }
  | { type: "choice"; default: string; options: string[] }
  | { type: "toggle"; default: boolean }
  | { type: "text"; default: string; maxLength: number }
);

export interface SceneInfo {
  name: SceneName;
  title: string;
  /** What the picture shows, in a sentence. */
  summary: string;
  parameters: ParameterInfo[];
  events: string[];
  /** How the scene works, and the source lines that show it. */
  explanation: string;
  source: string;
  /** How to touch the picture, for a scene that answers the pointer. */
  gestureHint: string | null;
}

/**
 * Plays one scene on one canvas. A call that fails throws an `Error` that names the cause, and
 * changes nothing.
 */
export class Player<S extends SceneName = SceneName> {
  /** Opens the scene paused at 0. The drawing buffer follows the canvas's size on the page. */
  constructor(canvas: HTMLCanvasElement, scene: S);
  /** Each scene's parameters and events. */
  static scenes(): SceneInfo[];
  readonly playing: boolean;
  /** The playhead in seconds. It never wraps. */
  readonly time: number;
  /** In seconds; `Infinity` for an endless scene. */
  readonly duration: number;
  /** The seconds that a scrubber or an export should offer. */
  readonly period: number;
  /** The pauses of a playground's document, and then its end if that shows more. Empty without pauses. */
  readonly steps: { name: string; time: number; isPause: boolean }[];
  /** The step at which the playhead stands, counted from 1, or `null` between steps and while playing. */
  get step(): number | null;
  set step(step: number);
  /** The document's subtitle at the playhead. */
  readonly caption: string | null;
  /** The speed of playback, from -100 to 100. */
  rate: number;
  /** The colours to draw with. It starts as the system's preference. */
  theme: "light" | "dark";
  /** The log of inputs as text that is safe in a URL, or `null` when it is too long. */
  get inputs(): string | null;
  set inputs(inputs: string);
  /** Called after each frame or change. It may call the player. */
  onchange: (() => void) | null;
  /** Told of a failure in the frame loop. Without it, a message appears after the canvas. */
  onerror: ((error: Error) => void) | null;
  get<K extends keyof SceneParameters<S>>(name: K): SceneParameters<S>[K];
  /** Keeps `time` and `playing`. */
  set<K extends keyof SceneParameters<S>>(name: K, value: SceneParameters<S>[K]): void;
  /**
   * Starts playback. At a finite scene's end it starts again from 0, and backwards from 0 it starts
   * at `period`. A scene that has stopped is sent its first event, unless later inputs are logged.
   */
  play(): void;
  pause(): void;
  seek(seconds: number): void;
  /** Moves by exactly this much, of either sign, playing or not. */
  advance(seconds: number): void;
  /** Plays to the next step, or finishes the one that is running. False if there was none left. */
  next(): boolean;
  /** Goes back to the step before, or to the start. False if it was there already. */
  previous(): boolean;
  /** Draws now. Other calls schedule one redraw. */
  draw(): void;
  /** Gives the scene an event at the current time, and discards later inputs. */
  send(event: Scenes[S]["event"]): void;
  /** The current frame as plain data. */
  state(): SceneState<S>;
  /** Frees the loop, the listeners and the GL context. A new player may take the canvas. */
  destroy(): void;
}
