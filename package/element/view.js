// The element's shadow tree: a canvas, a bar of controls, and a place for messages.
import barCss from "../shared/bar.css?inline";
import { html, setAttributes, setText } from "../shared/dom.js";
import { plainName } from "../shared/record.js";
import colours from "../shared/theme.css?inline";
import { readLength } from "./attributes.js";
import css from "./element.css?inline";
import { keepOwnInput } from "./input.js";
import { isOn } from "./names.js";

const systemIsDark = () => matchMedia("(prefers-color-scheme: dark)");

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
  #retry = html("button", {}, "Try again");
  /** The slot shows what the page put inside the element, which is usually a link to the scene. */
  #failure = html("div", { class: "failure" }, this.#retry, html("slot"));
  #loading = html("div", { class: "loading", role: "status", "aria-label": "Loading" });
  stage = html("div", { class: "stage" }, this.#loading, this.#message);
  /** Holds a live figure's controls. */
  controls = html("div", { class: "live" });
  // Its words are English and its time runs to the right, whatever the page's language.
  frame = html("div", { class: "frame", lang: "en", dir: "ltr" }, this.stage, this.controls, this.bar);
  #element;
  #root;
  #internals;
  /** The rules that the `width` and `height` attributes last gave. */
  #size = "";

  /**
   * @param {HTMLElement} element
   * @param {() => void} onRetry
   */
  constructor(element, onRetry) {
    this.#retry.onclick = onRetry;
    this.#element = element;
    this.#root = element.attachShadow({ mode: "open" });
    this.#root.append(this.frame);
    keepOwnInput(this.frame, [this.bar, this.controls]);
    this.#internals = Object.assign(element.attachInternals(), { role: "figure", ariaLabel: "Animation" });
  }

  /** @returns {"light" | "dark"} The attribute's, or else the system's. */
  get theme() {
    const asked = plainName(this.#element.getAttribute("theme") ?? "");
    return asked === "dark" || (asked !== "light" && systemIsDark().matches) ? "dark" : "light";
  }

  /** Follows the attributes that need no player. */
  follow() {
    const size = ["width", "height"].map((side) => sizeRule(side, this.#element.getAttribute(side))).join("");
    // Moving to another document drops the sheet. A <style> would not pass a strict security policy.
    if (size !== this.#size || this.#root.adoptedStyleSheets.length === 0) {
      const sheet = new (this.#element.ownerDocument.defaultView ?? window).CSSStyleSheet();
      sheet.replaceSync(colours + barCss + css + size);
      this.#root.adoptedStyleSheets = [sheet];
      this.#size = size;
    }
    setAttributes(this.frame, {
      "data-theme": this.theme,
      "data-controls": isOn(this.#element.getAttribute("controls")),
      "data-autoplay": isOn(this.#element.getAttribute("autoplay")),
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
    systemIsDark().addEventListener("change", changed, { signal });
  }

  showLoading() {
    this.stage.replaceChildren(this.#loading, this.#message);
    this.showProblems([]);
  }

  /** @returns {HTMLCanvasElement} A new one, since a canvas keeps its kind of context for life. */
  showCanvas() {
    const canvas = html("canvas", { role: "img" });
    this.stage.replaceChildren(canvas, this.#message);
    return canvas;
  }

  /** @param {import("../../pkg/gasket_motion.js").SceneInfo} scene */
  describe({ title, summary }) {
    this.stage.querySelector("canvas")?.setAttribute("aria-label", summary);
    this.#internals.ariaLabel = `${title} animation`;
  }

  /** @param {boolean} offered Whether to offer a fresh start under the message. */
  offerRetry(offered) {
    this.#retry.hidden = !offered;
    if (offered) this.stage.append(this.#failure);
    else this.#failure.remove();
  }

  /** @param {string[]} problems Shown along the top of the scene. */
  showProblems(problems) {
    setText(this.#message, problems.join("\n"));
  }

  /**
   * @param {string} message Shown in place of the scene.
   * @param {boolean} canRetry
   */
  showFailure(message, canRetry) {
    this.clear();
    this.#retry.hidden = !canRetry;
    this.stage.replaceChildren(this.#message, this.#failure);
    this.showProblems([message]);
  }

  clear() {
    this.stage.querySelector("canvas")?.remove();
    this.bar.replaceChildren();
    this.showProblems([]);
  }

  /**
   * Dispatches an event once the work in hand is done, so that a listener may do anything.
   * @param {Event} event
   */
  announce(event) {
    queueMicrotask(() => this.#element.dispatchEvent(event));
  }
}
