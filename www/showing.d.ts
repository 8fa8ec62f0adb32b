import type { AnyScene, HostedPlayer, Value } from "../package/shared/host-types.js";
import type { Attempt, Widget } from "../package/shared/playback.js";
import type { Route, Setting } from "../package/shared/route.js";
import type { ParameterInfo, SceneInfo } from "../pkg/gasket_motion.js";
import type { OwnSettings } from "./own-settings.js";

export type { Attempt, Value, Widget };

/** The player on the screen, as every piece of the page, panel and dialog is given it. */
export interface Showing {
  readonly player: HostedPlayer;
  readonly scene: SceneInfo;
  /** Nothing for a built-in scene. */
  readonly guest: Guest | undefined;
  /** Aborts when this player is left, is swapped for another, or has failed. */
  readonly signal: AbortSignal;
  readonly theme: "light" | "dark";
  /** The settings that a panel or a page keeps for itself. */
  readonly own: OwnSettings;
  /**
   * All that the visitor has set. `whole` is false if the inputs are too many for a link, and the
   * record then opens a fresh run. With `own: false` it has only what an element takes.
   */
  record(options?: { own?: boolean }): Route & { whole: boolean };
  /** The absolute address of the lab on this record. */
  link(): string;
  /** Whether an embed that started from this frame would miss the arrival of what the visitor has set. */
  isPastItsEntrance(): boolean;
  /** Brings the address bar up to date, which otherwise follows a moment behind. */
  writeAddress(): void;
  /** Starts a new entry in the history, so that Back leads to the record as it stands. */
  startEntry(): void;
  /** Aborts when the record next changes, by more than playing, or when this player is left. */
  untilChanged(): AbortSignal;
  /** Goes to these settings, as a new entry if they differ. Other parameters go back to their defaults. */
  adopt(settings: Setting[], options?: { play?: boolean }): void;
  /** Puts the scene by, and shows a guest. If `open` throws, what was showing comes back. */
  swap(open: (canvas: HTMLCanvasElement) => Guest): void;
  /** Brings the scene back as it was left. */
  swapBack(): void;
  /** Updates the page after a change that the player knows nothing of. */
  refresh(): void;
}

/** A player that is not a built-in scene's. The page destroys it. */
export interface Guest {
  player: HostedPlayer;
  /** Takes the place of what the player says of itself. */
  scene?: Partial<SceneInfo>;
  panel?: PanelModule;
  /** Without it, the controls are the player's parameters. */
  controls?: Controls;
  /** The link's time applies only once this has settled. */
  ready?: Promise<unknown>;
  /** Makes `lead` a wide column beside the picture. */
  layout?: "editor";
  /** What a link leaves out, in a sentence. */
  caveat?: string;
  /** What a link leaves out though a file holds it, in a sentence, and the way to save that file. */
  onlyInFile?(): { sentence: string; save(showing: Showing): void } | undefined;
  /** Awaited before a link, embed code or an export is made. It rejects with the reason to make none. */
  beforeSharing?(purpose: "link" | "embed" | "export"): Promise<void>;
  /** The saved document, for embedding. */
  document?(): string;
  /** For an export, without an extension. */
  fileName?: string;
}

export interface Controls {
  /** The controls are built again when this is another array. */
  readonly parameters: ParameterInfo[];
  get(name: string): Value;
  /** Throws to refuse. */
  set(name: string, value: Value): void;
  /** False hides the control. */
  applies?(name: string): boolean;
  /** Puts every control back to its default. It is offered as a button. */
  reset?(): void;
}

/** A route that brings its own player. */
export interface PageModule {
  open(context: { canvas: HTMLCanvasElement; own: OwnSettings; signal: AbortSignal }): Guest | Promise<Guest>;
}

/** The places that a panel may fill. They are emptied for it afterwards. */
export interface Places {
  /** A row over the stage. */
  above: HTMLElement;
  /** A row under the transport. */
  shelf: HTMLElement;
  /** The stage's width, under the shelf. */
  below: HTMLElement;
  /** The sidebar, before the controls. */
  lead: HTMLElement;
  /** The sidebar, after the controls. */
  beside: HTMLElement;
}

export interface PanelContext<S extends AnyScene = AnyScene> extends Places {
  player: HostedPlayer<S>;
  showing: Showing;
  attempt: Attempt;
}

export interface PanelModule {
  styles?: URL;
  mount(context: PanelContext<never>): Widget;
}
