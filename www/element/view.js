// The element's shadow tree: a canvas, a bar of controls, and a place for messages.
import { html, setAttributes, setText } from "../dom.js";
import { plainName } from "../settings.js";
import css from "./element.css?inline";

// A constructed sheet, unlike a <style>, passes a strict Content-Security-Policy.
const sheet = new CSSStyleSheet();
sheet.replaceSync(css);
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

export class View {
  bar = html("div", { class: "bar" });
  #message = html("p", { role: "alert" });
  #stage = html("div", { class: "stage" }, this.#message);
  #frame = html("div", { class: "frame" }, this.#stage, this.bar);
  #host;
  #internals;

  /** @param {HTMLElement} host */
  constructor(host) {
    this.#host = host;
    const root = host.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [sheet];
    root.append(this.#frame);
    this.#internals = Object.assign(host.attachInternals(), { role: "figure", ariaLabel: "Animation" });
  }

  /** @returns {"light" | "dark"} The attribute's, or else the system's. */
  get theme() {
    const asked = plainName(this.#host.getAttribute("theme") ?? "");
    return asked === "dark" || (asked !== "light" && systemIsDark.matches) ? "dark" : "light";
  }

  /** Follows the attributes that need no player. */
  follow() {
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
