/** An object, an element, a CSS selector, a name from the `targets` option, or a list of them. */
export type Targets = object | string;

/** A number; text with a unit; a colour; `"+=10"`; any CSS value; or a boolean, which switches halfway. */
export type Value = number | string | boolean;

/** A goal, or keyframes from start to end. A first or last keyframe of `null` is wherever the property is. */
export type Goal<V = Value> = V | readonly (V | null)[];

/** A goal, or a function that gives each target its own. */
export type Each<V, T = any> = V | ((index: number, target: T) => V);

type CssName = Exclude<
  {
    [K in keyof CSSStyleDeclaration]: CSSStyleDeclaration[K] extends string ? K : never;
  }[keyof CSSStyleDeclaration & string],
  "cssText"
>;

type SvgName =
  | `${"c" | "r" | "d" | "f"}${"x" | "y"}`
  | `${"x" | "y"}${1 | 2}`
  | "r"
  | "d"
  | "points"
  | "viewBox"
  | "stdDeviation"
  | "baseFrequency"
  | "numOctaves"
  | "startOffset";

type PoseName = "x" | "y" | "z" | `${"rotate" | "scale" | "skew"}${"X" | "Y"}`;

/**
 * `x`, `y` and `z` are in pixels, turns and skews are in degrees, and a stroke shows from the share `drawFrom` to `draw`.
 * `attr` reaches any attribute, even one that has the name of a style.
 */
export type ElementValues<T = Element> = {
  [
    K in
      | CssName
      | SvgName
      | PoseName
      | "draw"
      | "drawFrom"
      | "scrollTop"
      | "scrollLeft"
      | "volume"
      | "playbackRate"
      | "currentTime"
  ]?: Each<Goal<number | string>, T>;
} & { [name: `${string}-${string}`]: Each<Goal<number | string>, T> } & {
  attr?: Record<string, Each<Goal<number | string>, T>>;
};

type Member<V, T> = V extends number
  ? Goal<number | `${"+" | "-" | "*"}=${string}` | `${number}${string}` | "auto">
  : V extends string
    ? Goal<string | number>
    : V extends boolean
      ? Goal<boolean>
      : V extends { isColor: true }
        ? Goal<string | number | { r: number; g: number; b: number }> | ObjectValues<V, T>
        : V extends readonly (infer E)[]
          ? Record<number, Each<Member<E, T>, T>>
          : Goal<
              ObjectValues<V, T> | V | (V extends { isVector2: true } | { isVector3: true } ? number : never)
            >;

/** Some of an object's own properties, to any depth. */
export type ObjectValues<O, T = O> = {
  [K in keyof O as O[K] extends Function ? never : K]?: Each<Member<NonNullable<O[K]>, T>, T>;
} & { [path: `${string}.${string}`]: Each<Goal, T> };

/** What can move on these targets. */
export type Values<T> = T extends string
  ? ElementValues<any> | Record<string, Each<Goal | object>>
  : T extends Element
    ? ElementValues<T>
    : T extends readonly (infer E)[] | Set<infer E>
      ? Values<E>
      : T extends { length: number; item(index: number): infer E }
        ? Values<NonNullable<E>>
        : ObjectValues<T>;

export interface Spring {
  /** 1 by default. More is slower. */
  mass?: number;
  /** 100 by default. More is faster. */
  stiffness?: number;
  /** 10 by default. Less bounces more. */
  damping?: number;
}

/** The spring that Motion makes of the same two numbers. */
export interface TimedSpring {
  /** The seconds until it looks at rest; 0.8 by default. */
  duration?: number;
  /** From -1 to 1; 0.3 by default. At 0 it does not overshoot. */
  bounce?: number;
}

/** CSS easing; a name from GSAP, anime.js or Motion; or the four numbers of a cubic Bézier curve. */
export type Ease = string | readonly [number, number, number, number];

export interface Stagger {
  /** The seconds between two neighbours. */
  each: number;
  /** The target that starts first, or its index; `"first"` by default. */
  from?: "first" | "center" | "last" | number;
}

/** Times are in seconds. */
export interface MoveOptions {
  /** Of one pass; 0.5 by default. */
  duration?: number;
  /** `"ease"` by default. A list has one for each stretch between keyframes. */
  ease?: Ease | readonly Ease[];
  /** Where keyframes fall, from 0 to 1. They are evenly spaced by default. */
  times?: readonly number[];
  delay?: Each<number>;
  /** Between one target's start and the next. If it is negative, the last target starts first. */
  stagger?: number | Stagger;
  /** Extra passes. */
  repeat?: number;
  /** The rest between two passes. */
  repeatDelay?: number;
  /** Whether every other pass runs backwards. */
  pingPong?: boolean;
  /** A spring replaces `duration` and `ease`, and keeps the velocity of the move that it interrupts. */
  spring?: boolean | Spring | TimedSpring | `spring(${string})`;
  /** SVG path data, which gives `x` and `y`. With the value `rotate: "auto"`, the target faces along it. */
  path?: string;
}

export interface MotionPreference {
  /** Move even for a visitor who has asked for reduced motion. */
  essential?: boolean;
}

export interface AnimateOptions extends MoveOptions, MotionPreference {
  /** Each target waits at its start until it scrolls into view. Those that come together are staggered. */
  inView?: boolean;
  /** Called after each frame. */
  onchange?: () => void;
}

export type GlideOptions = Pick<
  AnimateOptions,
  "duration" | "delay" | "stagger" | "spring" | "essential" | "onchange"
> & { ease?: Ease };

export interface ShowOptions extends MotionPreference {
  /** Where selectors are looked for; the document by default. */
  root?: ParentNode;
}

export interface RecordOptions extends ShowOptions {
  /** Of `stage.random()`; 0 by default. */
  seed?: number;
  /** Names for targets, which a saved score knows them by. */
  targets?: Record<string, Targets>;
}

export type Script<R = unknown> = (stage: Stage) => R | PromiseLike<R>;

export interface Flow {
  /** Stops its moves where they are. Its calls then reject with an `AbortError`. */
  cancel(): void;
  readonly ended: Promise<"finished" | "cancelled">;
}

export interface Stage {
  /** The script's time in seconds. */
  readonly now: number;
  /** Starts a move at the script's time. The promise settles when it ends or is taken over. */
  to<T extends Targets>(targets: T, values: NoInfer<Values<T>>, options?: MoveOptions): Promise<void>;
  /** Jumps to the values. */
  set<T extends Targets>(targets: T, values: NoInfer<Values<T>>): void;
  /** A property's value at the script's time. */
  get<T extends object, K extends keyof T & string>(target: T extends Element ? never : T, name: K): T[K];
  get(target: Targets, name: string): any;
  wait(seconds: number): Promise<void>;
  /** A number from 0 up to 1, which depends only on the seed. */
  random(): number;
  /** Names this instant. */
  mark(name: string): void;
  /** A marker at which playback stops until `play()`. */
  pause(name?: string): void;
  /** Names a stretch of the show. */
  span<R>(name: string, script: Script<R>): Promise<R>;
  /** Puts the spans and markers of a script on a row of their own. */
  lane<R>(name: string, script: Script<R>): Promise<R>;
  /** Starts a script, and goes on without waiting for it. */
  spawn(script: Script): Flow;
  /** Gives the result of the first script to end, and cancels the others. */
  race<R>(scripts: readonly Script<R>[]): Promise<R>;
  /** Stops the clock until an outside promise, such as a download, has settled. */
  hold<R>(promise: R | PromiseLike<R>): Promise<R>;
}

export interface Marker {
  readonly name: string;
  readonly lane: string | null;
  readonly time: number;
  /** Whether playback stops here. */
  readonly pause: boolean;
}

export interface Span {
  /** Its index in `show.spans`. */
  readonly id: number;
  readonly name: string;
  readonly lane: string | null;
  readonly parent: number | null;
  /** The spans that it follows. */
  readonly after: readonly number[];
  readonly start: number;
  readonly end: number;
}

export interface MarkerEvent extends Event, Marker {
  readonly detail: Marker;
}

export interface ShowEvents {
  /** Playback, `advance` or scrolling has reached a marker. `seek` passes markers silently. */
  marker: MarkerEvent;
  ended: Event;
  /** After each frame, seek, or change of `playing` or `rate`. */
  change: Event;
  revert: Event;
}

/** A score as plain data. */
export interface SavedScore {
  format: string;
  version: number;
  end: string;
  tracks: { name: string; kind: string; initial: unknown; moves: object[] }[];
  spans: object[];
  markers: object[];
}

export interface ScrollOptions {
  /** The part of an element's way through the view that the show spans, as in CSS; `"cover"` by default. */
  range?: "cover" | "contain" | "entry" | "exit";
}

/** A recorded script. It opens paused at 0. */
export interface Show extends EventTarget {
  /** In seconds. */
  readonly duration: number;
  readonly time: number;
  readonly playing: boolean;
  /** The number of the pause at which it stands, from 1, or else null. Setting it jumps there. */
  get step(): number | null;
  set step(step: number);
  /** The speed of playback, from -100 to 100. */
  rate: number;
  loop: boolean;
  readonly markers: readonly Marker[];
  readonly spans: readonly Span[];
  onmarker: ((event: MarkerEvent) => void) | null;
  onended: ((event: Event) => void) | null;
  onchange: ((event: Event) => void) | null;
  /** Plays to the next pause or the end. At the end, it starts again. */
  play(): void;
  pause(): void;
  /** Writes the frame at this time to the targets. */
  seek(seconds: number): void;
  /** Moves by this much, of either sign, and reports the markers on the way. */
  advance(seconds: number): void;
  /**
   * Follows the scrolling of an element, or of the page. An element that does not scroll is followed as
   * it passes through the view. The result stops following, and so does `play()`.
   */
  scroll(element?: Element | Document | Window | string, options?: ScrollOptions): () => void;
  /** Undoes every write, and frees the show. */
  revert(): void;
  toJSON(): SavedScore;
  addEventListener<K extends keyof ShowEvents>(
    type: K,
    listener: (event: ShowEvents[K]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject | null,
    options?: boolean | AddEventListenerOptions,
  ): void;
  removeEventListener<K extends keyof ShowEvents>(
    type: K,
    listener: (event: ShowEvents[K]) => void,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject | null,
    options?: boolean | EventListenerOptions,
  ): void;
}

export interface Animation {
  /** Gives `"cancelled"` if it is stopped, reverted or wholly taken over. */
  readonly finished: Promise<"finished" | "cancelled">;
  /** Leaves the targets where they are. Those of a glide go to where they are laid out. */
  stop(): void;
  /** Stops it, and undoes its writes. */
  revert(): void;
}

export interface Split {
  /** In the order of reading. */
  readonly parts: HTMLElement[];
  /** Puts the original nodes back. */
  revert(): void;
}

/** Runs a script on a virtual clock, and gives what it did as a show. */
export function record(script: Script, options?: RecordOptions): Promise<Show>;

/** Starts a move now. */
export function animate<T extends Targets>(
  targets: T,
  values: NoInfer<Values<T>>,
  options?: AnimateOptions,
): Animation;

/**
 * Calls `change`, and then moves each target from its old box to its new one. Those that come or go fade.
 * If `change` gives a promise, the move waits for it.
 */
export function glide(targets: Targets, change: () => unknown, options?: GlideOptions): Animation;

/** Cuts text into parts that can move. It looks, wraps and is read aloud as before. */
export function split(element: Targets, by: "letters" | "words" | "lines"): Split;

/** Opens a saved score, its text or its bytes. A name that `targets` lacks is taken as a selector. */
export function load(
  json: SavedScore | object | string | ArrayBuffer | ArrayBufferView,
  targets?: Record<string, Targets>,
  options?: ShowOptions,
): Promise<Show>;
