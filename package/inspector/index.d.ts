import type { Show } from "../script/index.js";

export interface InspectorOptions {
  /** Where to put it. By default it is fixed to the bottom of the window. */
  parent?: Element;
  /** By default it follows the system. */
  theme?: "light" | "dark";
}

export interface Inspector {
  readonly element: HTMLElement;
  /** Takes it off the page. Reverting the show does so too. */
  destroy(): void;
}

/** Puts a transport and a timeline of spans and markers on a show. */
export function inspect(show: Show, options?: InspectorOptions): Inspector;
