// The element's shadow tree: a canvas, a bar of controls, and a place for messages.
import { html, setAttributes, setText } from "../dom.js";
import { plainName } from "../settings.js";
import { readLength } from "./attributes.js";
import css from "./element.css?inline";

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

/**
 * @param {string} side
 * @param {string | null} text
 */
function sizeRule(side, text) {
  const length = readLength(text ?? "");
  return length ? `:host { ${side}: ${length} }` : "";
}

export class View {
  bar = html("div", { class: "bar" });
  #message = html("p", { role: "alert" });
  #stage = html("div", { class: "stage" }, this.#message);
  #frame = html("div", { class: "frame" }, this.#stage, this.bar);
  #host;
  #root;
  #internals;
  /** The rules that the `width` and `height` attributes last gave. */
  #size = "";

  /** @param {HTMLElement} host */
  constructor(host) {
    this.#host = host;
    this.#root = host.attachShadow({ mode: "open" });
    this.#root.append(this.#frame);
    this.#passWheelUntilPressed();
    this.#internals = Object.assign(host.attachInternals(), { role: "figure", ariaLabel: "Animation" });
  }

  /** @returns {"light" | "dark"} The attribute's, or else the system's. */
  get theme() {
    const asked = plainName(this.#host.getAttribute("theme") ?? "");
    return asked === "dark" || (asked !== "light" && systemIsDark.matches) ? "dark" : "light";
  }

  /** Follows the attributes that need no player. */
  follow() {
    const size = ["width", "height"].map((side) => sizeRule(side, this.#host.getAttribute(side))).join("");
    // Moving to another document drops the sheet. A <style> would not pass a strict security policy.
    if (size !== this.#size || this.#root.adoptedStyleSheets.length === 0) {
      const sheet = new (this.#host.ownerDocument.defaultView ?? window).CSSStyleSheet();
      sheet.replaceSync(css + size);
      this.#root.adoptedStyleSheets = [sheet];
      this.#size = size;
    }
    setAttributes(this.#frame, {
      "data-theme": this.theme,
      "data-controls": this.#host.hasAttribute("controls"),
      "data-autoplay": this.#host.hasAttribute("autoplay"),
    });
  }

  /**
   * @param {(theme: "light" | "dark") => void} onChange
   * @param {AbortSignal} signal
   */
  watchTheme(onChange, signal) {
    const changed = () => {
      this.follow();
      onChange(this.theme);
    };
    systemIsDark.addEventListener("change", changed, { signal });
  }

  /**
   * @param {import("../../pkg/gasket_motion.js").SceneInfo} scene
   * @returns {HTMLCanvasElement} A new one, since a canvas keeps its kind of context for life.
   */
  showScene({ title, summary }) {
    const canvas = html("canvas", { role: "img", "aria-label": summary });
    this.#stage.replaceChildren(canvas, this.#message);
    this.#internals.ariaLabel = `${title} animation`;
    return canvas;
  }

  /** @param {string[]} problems Shown along the top of the scene. */
  showProblems(problems) {
    setText(this.#message, problems.join("\n"));
  }

  /** @param {string} message Shown in place of the scene. */
  showFailure(message) {
    this.clear();
    this.showProblems([message]);
  }

  /** A visitor who is only scrolling past should not zoom the scene. */
  #passWheelUntilPressed() {
    let pressed = false;
    this.#stage.onpointerdown = () => (pressed = true);
    this.#stage.onpointerleave = () => (pressed = false);
    const pass = (/** @type {WheelEvent} */ event) => pressed || event.ctrlKey || event.stopPropagation();
    this.#stage.addEventListener("wheel", pass, { capture: true, passive: true });
  }

  clear() {
    this.#stage.querySelector("canvas")?.remove();
    this.bar.replaceChildren();
    this.showProblems([]);
  }

  /**
   * Dispatches an event once the work in hand is done, so that a listener may do anything.
   * @param {Event} event
   */
  announce(event) {
    queueMicrotask(() => this.#host.dispatchEvent(event));
  }
}
