import type { HostedPlayer, PlayerClass } from "../package/shared/host-types.js";
import type { SceneName } from "../pkg/gasket_motion.js";

export type { Value } from "../package/shared/host-types.js";

/** A player with the underscored members, which `hostOf` replaces. */
export interface LabPlayer<S extends SceneName = SceneName> extends HostedPlayer<S> {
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

export interface LabPlayerClass extends PlayerClass {
  new (canvas: HTMLCanvasElement, scene: string): LabPlayer;
  /** A player that draws with the page's shared WebGL2 context and copies each frame to `canvas`. */
  _sharingContext(canvas: HTMLCanvasElement, scene: string): LabPlayer;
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
