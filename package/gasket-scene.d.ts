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
