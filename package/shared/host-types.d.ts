import type { Player, SceneInfo, SceneName } from "../../pkg/gasket_motion.js";

export type Value = number | string | boolean;

/** A built-in scene's name, a document's JSON, or a glTF file with the files that it refers to. */
export type Source = string | DocumentSource | { model: { name: string; bytes: Uint8Array }[] };

/** `document.js` adds what the text needs. Without that, only its outlines are drawn as they should be. */
export interface DocumentSource {
  document: string;
  /** Spares the first player that opens it from reading the text again. */
  read?: { needs(): Needs; free(): void };
  images?: Map<string, CanvasImageSource>;
  /** The class that the module of solids exports. */
  SolidsCanvas?: unknown;
}

export type ReadSource = DocumentSource & Required<Pick<DocumentSource, "read">>;

/** What must be loaded before a document's first frame. */
export interface Needs {
  /** Each face, with every character that is set in it. */
  texts: { font: "sans" | "serif" | "mono"; bold: boolean; italic: boolean; text: string }[];
  solids: boolean;
  images: { name: string; url: string }[];
}

export interface FrameOptions {
  transparent?: boolean;
  /** Whether the caption is part of the picture, as it is unless this is false. */
  captions?: boolean;
  /** Leaves the canvas alone if the frame is the one that was drawn on it last. */
  skipUnchanged?: boolean;
}

export interface SvgOptions extends Omit<FrameOptions, "skipUnchanged"> {
  /** 800 and 450 unless they are given. */
  width?: number;
  height?: number;
  /** A style sheet to put in. */
  style?: string;
}

/** The names of scenes, those made at run time included. */
export type AnyScene = keyof Topics;

/** A player of any scene, which takes names and values as people typed them. */
export interface HostedPlayer<S extends AnyScene = AnyScene> extends Omit<
  Player<S extends SceneName ? S : SceneName>,
  "get" | "set" | "send" | "seek"
> {
  get(name: string): Value;
  set(name: string, value: Value): void;
  send(event: string): void;
  seek(time: number | string): void;
  /** Never set: it lets the compiler tell which scene a player has. */
  readonly sceneName?: S;
}

export interface PlayerClass {
  new (canvas: HTMLCanvasElement, scene: string): HostedPlayer;
  scenes(): SceneInfo[];
  _internals(): Internals;
}

/** Each event, and what its listeners are given. Those of one change come in this order. */
export interface HostEvents {
  /** `replace` has put another scene in. */
  content: void;
  /** After each frame or change. */
  change: void;
  /** A parameter, the rate or the inputs changed, by a call or by a gesture. */
  setting: void;
  play: void;
  pause: void;
  /** Playback has stopped at the end of a finite scene. */
  ended: void;
  contextlost: void;
  contextrestored: void;
  /** A failure in the frame loop has stopped the player. */
  error: Error;
}

export interface HostOptions {
  /** While this is false the player asks for no frames, and its time stands still. */
  onScreen?: boolean;
  /** While this is false, fingers scroll the page and do not reach the scene. */
  takesTouch?: boolean;
  /** Whether a scene that repeats itself plays backwards past 0, and so never stops. */
  wraps?: boolean;
}

/** For each scene, what it answers to `inspect`. A scene's own panel may add to these interfaces. */
export interface Topics {
  gasket: GasketTopics;
  blend: BlendTopics;
  mahjong: MahjongTopics;
  wave: WaveTopics;
  ball: BallTopics;
  swarm: SwarmTopics;
  document: DocumentTopics;
}

export interface DocumentTopics {
  needs: Needs;
}

export interface GasketTopics {
  /** Percent over one period. */
  curve: number[];
}

export interface BlendTopics {
  /** `turning` is 0 for the first turn. */
  order: { rotations: number[][]; turning: number | null };
}

export interface MahjongTopics {
  /** For each span of the outline. */
  tallies: [waiting: number, moving: number, done: number][];
}

/** The argument is the machine: "arm" or "greeting". */
export interface WaveTopics {
  table: { states: string[]; rows: { from: string[]; label: string; action: string | null; to: string }[] };
  /** `row` and `from` are the indexes of the row that led here and of the state that it left. */
  position: { state: string; row: number | null; from: number | null };
}

export interface BallTopics {
  /** The heights of the ball and its ghosts, step by step. They are costly to work out. */
  curves: number[][];
  /** `hasLanded` is false from a throw until its first hit. */
  playhead: { steps: number; commands: number; hasLanded: boolean };
}

export interface SwarmTopics {
  formations: string[];
  /** The seconds from the start of a leg until the last tile has landed. */
  flying: number;
  /** The current leg's tweens, which the benchmark gives to its peers. */
  tweens: Record<"from" | "to" | "start" | "colour", number[]> & {
    duration: number;
    reach: [number, number];
  };
}

/** The Rust half, `src/web/internals.rs`. */
export interface Internals {
  open(canvas: HTMLCanvasElement, source: Source, sharedContext: boolean): HostedPlayer;
  replace(player: HostedPlayer, source: Source): void;
  listen(player: HostedPlayer, listener: (type: keyof HostEvents, error?: Error) => void): void;
  scene(player: HostedPlayer): SceneInfo;
  inspect(player: HostedPlayer, topic: string, argument: string): unknown;
  applies(player: HostedPlayer, name: string): boolean;
  needsWholeModule(player: HostedPlayer): boolean;
  adjust(player: HostedPlayer, name: string, value: Value): void;
  sendAndPlay(player: HostedPlayer, event: string): void;
  openInputs(player: HostedPlayer, inputs: string, settings: [name: string, text: string][]): string[];
  allInputs(player: HostedPlayer): string | null;
  atRest(player: HostedPlayer): boolean;
  gestureHint(player: HostedPlayer): string | null;
  earliest(player: HostedPlayer): number;
  loopRange(player: HostedPlayer): Float64Array;
  lastStart(player: HostedPlayer): number;
  frameCost(player: HostedPlayer): number;
  drawOn(
    player: HostedPlayer,
    canvas: HTMLCanvasElement,
    time: number,
    step?: number | null,
    options?: FrameOptions,
  ): boolean;
  /** Only the module for documents has these two. */
  readDocument(text: string): ReadSource["read"];
  svg(player: HostedPlayer, time: number, step?: number | null, options?: SvgOptions): string;
  captionAt(player: HostedPlayer, time: number, step?: number | null): string | undefined;
  stopDrawingOn(player: HostedPlayer, canvas: HTMLCanvasElement): void;
  configure(player: HostedPlayer, onScreen?: boolean, takesTouch?: boolean, wraps?: boolean): void;
  readNumber(text: string, unit: string, whole: boolean): number;
}
