// An inline style that shows at once, whatever the page's rules, animations and transitions say.
import { Inline } from "./inline.js";
import { perElement } from "./per-element.js";
import { styleOf } from "./reading.js";
import { hasKeyframes, isImportant } from "./rules.js";
import { transitionsOf } from "./transitions.js";

/** Computed values that look like `none`, though they make a stacking context and trap fixed children. */
const NEUTRAL = /** @type {Record<string, RegExp | undefined>} */ ({
  translate: /^(0(px|%) ?)+$/,
  rotate: /(^| )0deg$/,
  scale: /^1$/,
  transform: /^matrix\(1, 0, 0, 1, 0, 0\)$/,
  filter: /^((blur|grayscale|sepia|invert|hue-rotate)\(0\D*?\) ?|(brightness|contrast|saturate)\(1\) ?)+$/,
});

export class Override extends Inline {
  #isHeld = false;

  /** Learns what it is up against, and gives the element's computed style. */
  read() {
    const { element, name } = this;
    const style = styleOf(element);
    this.yieldToPage();
    transitionsOf(element).read(style);
    this.priority = isImportant(element, name) || hasKeyframes(element, name) ? "important" : "";
    return style;
  }

  /** @param {string} text */
  note(text) {
    if (!this.#isHeld) transitionsOf(this.element).hold(this.name);
    this.#isHeld = true;
    super.note(text);
  }

  clear() {
    super.clear();
    this.release();
  }

  /** Lets the page's transition have the property again, until the next write. */
  release() {
    if (this.#isHeld) transitionsOf(this.element).release(this.name);
    this.#isHeld = false;
  }

  /** What shows now, in a form that can be compared. */
  shown() {
    const value = getComputedStyle(this.element).getPropertyValue(this.name);
    return NEUTRAL[this.name]?.test(value) ? "none" : value;
  }

  /**
   * A job that takes ours away if the element looks the same without it.
   * @param {(shown: string) => boolean} isLikely Spares the page a trial that would change its layout.
   */
  *dropIfNeedless(isLikely) {
    const { text } = this;
    const shown = text === undefined ? "" : this.shown();
    yield;
    if (!shown || !isLikely(shown)) return;
    // The page may have changed since it was read, so only trying tells.
    if (!this.#isHeld) this.note(/** @type {string} */ (text));
    super.clear();
    yield;
    const isSame = this.shown() === shown;
    yield;
    if (!isSame) this.set(text);
    this.release();
  }
}

export const overrideOf = perElement((element, name) => new Override(element, name));
