// Transform functions that follow an element's own `transform`. An animation adds them, so the style
// sheet still decides what they follow, as on `:hover`. Where none can, the two are written inline.
import { overrideOf } from "./override.js";
import { computed, laidOutStyleOf, styleOf } from "./reading.js";
import { isImportant } from "./rules.js";

/**
 * The `transform` attribute as CSS, in a browser whose computed style leaves it out.
 * @param {any} element
 */
export function attributeTransform(element) {
  const list = element.transform?.baseVal;
  if (!list?.numberOfItems || styleOf(element).transform !== "none") return "";
  const functions = Array.from({ length: list.numberOfItems }, (_, at) => {
    const { a, b, c, d, e, f } = list.getItem(at).matrix;
    return `matrix(${[a, b, c, d, e, f]})`;
  });
  return functions.join(" ");
}

/**
 * Whether the element has a transform that `rotate` and `scale` would swing round, or may have one
 * once it is shown.
 * @param {Element} element
 */
export function hasOwnTransform(element) {
  const style = styleOf(element);
  if (style.display === "none" || attributeTransform(element)) return true;
  const text = computed(element, "transform");
  if (text === "none") return false;
  // One such as `translateZ(0)` moves nothing. A percentage of a hidden box only seems not to.
  const isExact = !text.includes("%") && (Boolean(element.computedStyleMap) || element.checkVisibility?.());
  return !isExact || !new DOMMatrix(text).isIdentity;
}

export class Appendix {
  /** The element's own transform, where ours must be written with it. */
  #own = "";
  /** @type {Animation | undefined} */
  #animation;
  #inline;

  /** @param {Element} element */
  constructor(element) {
    this.element = element;
    this.#inline = overrideOf(element, "transform");
  }

  get isInUse() {
    return this.#own ? this.#inline.text !== undefined : this.#animation?.playState === "finished";
  }

  read() {
    const { element } = this;
    this.#inline.read();
    if (this.isInUse) return;
    this.#own = attributeTransform(element);
    if (!isImportant(element, "transform")) return;
    laidOutStyleOf(element);
    this.#own = computed(element, "transform").replace("none", "scale(1)");
  }

  /** @param {string} functions */
  set(functions) {
    if (this.#own) return this.#inline.set(functions ? `${this.#own} ${functions}` : undefined);
    const keyframes = [{ transform: functions }, { transform: functions }];
    if (!functions) this.#animation?.cancel();
    else if (this.#animation?.playState === "finished")
      /** @type {KeyframeEffect} */ (this.#animation.effect).setKeyframes(keyframes);
    else {
      this.#animation = this.element.animate(keyframes, { composite: "add", fill: "forwards" });
      this.#animation.persist();
    }
  }

  release() {
    this.#inline.release();
  }
}
