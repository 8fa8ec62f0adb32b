import type { Player, SceneName } from "../pkg/gasket_motion.js";

export type Value = number | string | boolean;

/**
 * A player as the lab and the element use it: for any scene, with text as people typed it, and
 * with the underscored members, which are not part of the public interface.
 */
export interface LabPlayer<S extends SceneName = SceneName> extends Omit<
  Player<S>,
  "get" | "set" | "send" | "seek"
> {
  get(name: string): Value;
  set(name: string, value: Value): void;
  send(event: string): void;
  seek(time: number | string): void;
  /** What the scene tells its own panel about `topic`. */
  _inspect(topic: string, argument?: string): unknown;
  /** Sends an event and plays forwards to show what it does, unless the scene is at rest. */
  _sendAndPlay(event: string): void;
  /** Draws the frame at `time` on another canvas, at its size. The player stays as it was. */
  _drawOn(canvas: HTMLCanvasElement, time: number): void;
  /** Frees the WebGL2 context that `_drawOn` keeps for `canvas`. */
  _stopDrawingOn(canvas: HTMLCanvasElement): void;
  /** The time of the latest event that started the scene afresh, up to now, or else 0. */
  _lastStart(): number;
  /** Main-thread milliseconds that the latest frame took. */
  _frameCost(): number;
  /** While this is false the player asks for no frames, and its time stands still. */
  _setOnScreen(onScreen: boolean): void;
}

export interface LabPlayerClass {
  new (canvas: HTMLCanvasElement, scene: string): LabPlayer;
  /** A player that draws with the page's shared WebGL2 context and copies each frame to `canvas`. */
  _sharingContext(canvas: HTMLCanvasElement, scene: string): LabPlayer;
  scenes: typeof Player.scenes;
}

/** Runs an action, and shows the page's notice if it throws. */
export type Attempt = (action: () => void) => void;

export interface PanelContext<S extends SceneName = SceneName> {
  player: LabPlayer<S>;
  /** A narrow column beside the scene. */
  beside: HTMLElement;
  /** The full width under the transport. */
  below: HTMLElement;
  attempt: Attempt;
}

/** A piece of the screen that follows the player. */
export interface Widget {
  /** Runs after each frame or change. */
  update(): void;
  destroy?(): void;
}

export interface PanelModule {
  styles?: URL;
  mount(context: PanelContext<never>): Widget;
}
