import type { Player, SceneName, SceneParameters } from "../pkg/gasket_motion.js";

type ParameterName = { [S in SceneName]: keyof SceneParameters<S> }[SceneName];
type ValueOf<Name> = { [S in SceneName]: SceneParameters<S>[Name & keyof SceneParameters<S>] }[SceneName];

/** Every attribute, as the property that reflects it. A parameter reads its default when it is not set. */
export type GasketSceneProperties = { [Name in ParameterName]: ValueOf<Name> } & {
  scene: SceneName;
  /** The address of a file saved from the playground. It is shown in place of `scene`. */
  src: string;
  /** The time to show, in seconds. */
  t: number;
  /** The step to show, counted from 1. It reads 0 while the attribute is absent. */
  step: number;
  /** The inputs, as a share link carries them. */
  in: string;
  /** The speed of playback. A negative one plays backwards. */
  rate: number;
  /** Pixels or a percentage. */
  width: number | string;
  height: number | string;
  theme: "light" | "dark" | "";
  /** Setting it plays the scene, and clearing it pauses. */
  autoplay: boolean;
  controls: boolean;
  /** Makes PageDown, PageUp, Space and the arrows go from step to step, wherever the page's focus is. */
  clicker: boolean;
  /** Shows the controls of the document's script, which runs in a sandbox once one is touched. */
  live: boolean;
};

/**
 * `<gasket-scene scene="mahjong" deal="7" autoplay controls>`
 *
 * It dispatches `play`, `pause`, `ended` and `error`.
 */
export interface GasketSceneElement extends HTMLElement, GasketSceneProperties {
  /** The player, once the scene is open. A new scene, or a return to the page, brings a new promise. */
  readonly ready: Promise<Player>;
  /** `null` until the scene is open, and while the element is out of the page. */
  readonly player: Player | null;
  /** Plays to the next step, or finishes the one that is running. False if there was none left. */
  next(): boolean;
  /** Goes back to the step before, or to the start. False if it was there already. */
  previous(): boolean;
}

/** What the tag takes in JSX. A number may also be written as text, as in HTML. */
export type GasketSceneAttributes = {
  [Name in keyof GasketSceneProperties]?: GasketSceneProperties[Name] extends number
    ? number | string
    : GasketSceneProperties[Name];
} & { [Type in "play" | "pause" | "ended" | "error" as `on${Type}`]?: (event: Event) => void };

declare global {
  interface HTMLElementTagNameMap {
    "gasket-scene": GasketSceneElement;
  }
}

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      // @ts-ignore: these two names are React's, and a project without React has no use for this.
      "gasket-scene": DetailedHTMLProps<HTMLAttributes<GasketSceneElement>, GasketSceneElement> &
        GasketSceneAttributes;
    }
  }
}
