// What the modules of this folder share. None of it is public.
import type { Flow } from "./flow.js";

export type { Cast } from "./cast.js";
export type Builder = import("./builder.js").Builder;

/** A point between two texts. */
export interface Mix {
  from: string;
  to: string;
  progress: number;
  /** Mixes the colours inside them. */
  literals?: import("./literals.js").Literals;
}

/** How one property of one target is read and written. */
export interface Port {
  /** With `any`, the values decide between numbers, colours and texts. */
  type: "text" | "number" | "color" | "step" | "rotation" | "any";
  initial: any;
  /** The unit of a bare number. If it is left out, no unit is allowed. */
  unit?: string;
  /** Whether `calc()` and `var()` stand for one number here. */
  takesFormulas?: boolean;
  /** Whether a bare number takes the unit of the move's other values. */
  adoptsUnits?: boolean;
  /** Whether it has no value yet, which counts as 0. */
  startsEmpty?: boolean;
  /** Whether one value may be a sum of these units. */
  adds?(units: string[]): boolean;
  /** Rounds a number that is about to become text. */
  shorten?(number: number): number;
  /** A colour that the engine cannot read, as one that it can. */
  plainColor?(text: string): string;
  /** How colours are written: as `oklab()` text or linear numbers, and otherwise as `rgb()` text. */
  colors?: "oklab" | "linear";
  /** Sets `auto` to the length that the keyword stands for, by the end of the call. */
  measureAuto?(): void;
  auto?: string;
  /** Checks a value that a script gives, and may convert it. */
  accept?(value: any): any;
  /** Converts a value that a script reads. */
  present?(value: any): any;
  mix?(mix: Mix): string;
  /** Notes what is there, before a show's first write. */
  claim?(): void;
  write?(value: any): void;
  /** Flushed after a frame's writes, if several ports make up one style. */
  group?: { flush(): void };
  /** Undoes the writes. */
  restore?(): void;
  /** Leaves the last value in place until the next write, or nothing if the page would show the same. */
  keep?(): void;
  /** The tick of its first move, before which the property is left alone. */
  since?: number;
  /** Whether that move may start away from where the property is. */
  jumps?: boolean;
}

/** A sort of target. */
export interface Kind {
  accepts(target: any): boolean;
  /** A number stands for a plain property with that value. It throws to refuse. */
  open(target: any, property: string, occasion?: "loading"): Port | number;
  /** Called before the targets of one call are opened, if the first is of this sort. */
  prepare?(targets: any[], properties: string[]): void;
  /** For a plain number that a script moves to text with a unit. */
  openAsText?(target: any, property: string, initial: number): Port;
  /** The one spelling of a property that has several. */
  spell?(property: string): string;
  name?(target: any): string | undefined;
  /** Words for an error about a target that has no name. */
  describe?(target: any): string;
  /** The object in a property, if it is a target itself. */
  inner?(target: any, property: string): object | undefined;
  /** Whether the values are one value for the whole target, whose property is then `""`. */
  takesWhole?(target: any, values: any): boolean;
  /** The values to move to, if they are not simply those given. */
  membersOf?(target: any, values: any, cast: import("./cast.js").Cast): object | undefined;
}

export interface Host {
  builder: Builder;
  /** The first that accepts a target takes it. */
  kinds: Kind[];
  targets?: Record<string, unknown>;
  select?(selector: string): object[];
  /** The port of a property that is moving already. */
  reopen?(target: object, property: string): Port | number | undefined;
  /** Called after targets have been read, and when a show has come to its end. */
  settle?(): void;
  warn?(message: string): void;
}

export interface RecordingHost extends Host {
  /** Calls back once no microtask is left. */
  drained(callback: () => void): void;
  seed?: number;
  /** Called on every new stage. */
  extend?(stage: any): void;
  /** Called within each `to`, `set` and `wait`. `Recording.tagged` gives the results. */
  tag?(): unknown;
  /** Called just before the clock moves on, and once at the end, with an infinite `to`. */
  advancing?(from: number, to: number): void;
  limits?: { steps?: number; moves?: number };
}

/** One track of a property. */
export interface Part {
  track: number;
  /** Its place in a frame. */
  at: number;
  kind: number;
  unit: string;
}

/** What the moves of one call share. */
export interface MoveSettings {
  duration: number;
  ease: string;
  passes: number | "forever";
  pingPong?: boolean;
  repeatDelay?: number;
  /** Where keyframes fall, from 0 to 1. */
  times?: number[];
  /** One for each stretch between keyframes. `ease` is then the first. */
  eases?: string[];
  /** Mass, stiffness and damping; their text; or what they are worked out from. */
  spring?: number[] | string | { duration: number; bounce: number };
  path?: string;
  /** Only a saved move has these. */
  saved?: { step: number; stop?: number; velocity: number | number[] };
}

export interface Timing {
  settings: MoveSettings;
  delay: number | ((index: number, target: any) => number);
  /** The seconds that one of some targets waits for its turn. */
  stagger(index: number, count: number): number;
}

/** The moves from `first` up to `end`, of which `last` settles last. */
export interface Call {
  first: number;
  end: number;
  last: number;
  span: number | undefined;
  timing: Timing | undefined;
  wait: Wait | undefined;
}

export interface Wait {
  flow: Flow;
  serial: number;
  time: number;
  promise: Promise<any>;
  resolve(value?: unknown): void;
  reject(error: unknown): void;
}

/** Where in the script a stage is. */
export interface Scope {
  flow: Flow;
  span?: number;
  lane?: string;
  /** The spans that the next one will follow. */
  after: number[];
}

export interface Span {
  name: string;
  lane?: string;
  parent?: number;
  after: number[];
  start: number;
  end?: number;
}

export interface Marker {
  name: string;
  lane?: string;
  time: number;
  pause: boolean;
}
