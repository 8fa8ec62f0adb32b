// An element's shift, turns, scales and skews. They are written to CSS's `translate`, `rotate` and
// `scale`, which leave its own `transform` to the style sheet. What must follow that is appended.
import { dimension, inDegrees, inPixels, rounded, splitOutside } from "../text.js";
import { Appendix, hasOwnTransform } from "./appendix.js";
import { overrideOf } from "./override.js";
import { perElement } from "./per-element.js";
import { CENTRE, Pivot } from "./pivot.js";
import { tidySoon, together } from "./tidying.js";
import { composeTurns, decomposeTurn } from "./turns.js";

export const PARTS = "x y z rotate rotateY rotateX scale scaleX scaleY skewX skewY".split(" ");
const [X, Y, Z, ROTATE, ROTATE_Y, ROTATE_X, SCALE, SCALE_X, SCALE_Y, SKEW_X, SKEW_Y] = PARTS.keys();
const NEUTRAL = [0, 0, 0, 0, 0, 0, 1, 1, 1, 0, 0];
/** Every three parts make one style, and the skews are the fourth. Sets of styles are bits. */
const STYLES = ["translate", "rotate", "scale"];
const [SHIFT, TURN, SIZE, SKEW] = [1, 2, 4, 8];

/** @param {number} part */
export const bitOf = (part) => 1 << Math.floor(part / 3);

/** One for each element, so that moves of different shows add up. */
class Pose {
  /** @type {(number | string)[]} What has been written, or else NaN, which keeps this an array of bare numbers. */
  values = NEUTRAL.map(() => NaN);
  /** What the element's own styles say. */
  own = [...NEUTRAL];
  /** The styles that have changed since the last flush. */
  dirty = 0;
  /** @type {string | undefined} What a script has made a shape's origin. */
  origin;
  /** The styles that go to the appendix. */
  #appended = SKEW;
  /** Its own shift where that is not in pixels, as when `-50%` centres it; and its own scale in z. */
  #offsets = ["", ""];
  #depthScale = "";
  /** @type {Appendix | undefined} */
  #appendix;
  #inlines;
  #style;

  /** @param {any} element */
  constructor(element) {
    this.element = element;
    this.#style = element.style;
    this.#inlines = STYLES.map((name) => overrideOf(element, name));
    this.pivot = element.ownerSVGElement ? new Pivot(element) : undefined;
  }

  /**
   * Reads the element's own styles again, where we have not written or have been overwritten.
   * @param {number} bit The style that is about to move.
   */
  read(bit) {
    const index = Math.log2(bit);
    const inline = this.#inlines[index];
    const value = inline?.read().getPropertyValue(inline.name) ?? "none";
    const words = value === "none" ? [] : splitOutside(value, " ");
    const isAppending = this.#appendix?.isInUse;
    if (bit & this.#appended ? isAppending : inline.text !== undefined) return;
    this.values.fill(NaN, 3 * index, 3 * index + 3);
    if (bit !== SKEW) this.own.splice(3 * index, 3, ...this.#ownParts(bit, words));
    if (bit === SHIFT && !this.pivot) return;
    const isTransformed = isAppending || hasOwnTransform(this.element);
    if (!isAppending) this.pivot?.read(isTransformed);
    // CSS applies `rotate` and `scale` outside the element's own transform, and would swing that round.
    if (bit & (TURN | SIZE))
      this.#appended = isTransformed && words.length === 0 ? this.#appended | bit : this.#appended & ~bit;
    if (bit & this.#appended) (this.#appendix ??= new Appendix(this.element)).read();
  }

  /** Whether its own `rotate` is about another axis than z, and we have left that as it is. */
  isTilted() {
    this.read(TURN);
    return [ROTATE_Y, ROTATE_X].some((part) => this.own[part] !== 0 && !this.#has(part));
  }

  /** @param {number} part */
  shown(part) {
    return this.#has(part) ? this.values[part] : this.own[part];
  }

  flush() {
    const { dirty } = this;
    if (!dirty) return;
    this.dirty = 0;
    const direct = dirty & ~this.#appended;
    const [shift, turn, size] = this.#inlines;
    // Spelling the name out saves a tenth of the frame when there are many elements.
    if (direct & SHIFT) {
      const text = this.#hasAny(X) ? this.#shift() : undefined;
      if (text === undefined || shift.priority) shift.set(text);
      else (shift.note(text), (this.#style.translate = text));
    }
    if (direct & TURN) {
      const text = this.#hasAny(ROTATE) ? this.#turn() : undefined;
      if (text === undefined || turn.priority) turn.set(text);
      else (turn.note(text), (this.#style.rotate = text));
    }
    if (direct & SIZE) size.set(this.#hasAny(SCALE) ? this.#factors(" ") + this.#depthScale : undefined);
    if (dirty !== direct) this.#appendix?.set(this.#functions());
    if (this.pivot) this.#placePivot();
  }

  /** Shows a new origin. */
  repivot() {
    this.dirty |= SKEW;
    this.flush();
  }

  /** @param {boolean} isOver Whether the page's transitions come back on the styles that stay. */
  tidySoon(isOver) {
    tidySoon(this, () => this.#tidy(isOver));
  }

  /** @param {boolean} isOver */
  *#tidy(isOver) {
    const needless = this.#inlines.filter((_, index) => this.#isOwn(3 * index));
    yield* together(needless.map((inline) => inline.dropIfNeedless(() => true)));
    if (this.pivot) this.#placePivot();
    if (isOver) for (const style of [...this.#inlines, this.#appendix, this.pivot]) style?.release();
  }

  /** @type {(bit: number, words: string[]) => number[]} */
  #ownParts(bit, words) {
    if (bit === TURN) return decomposeTurn(words);
    if (bit === SIZE) {
      const [x = 1, y = x] = words.map(Number);
      this.#depthScale = words[2] ? ` ${words[2]}` : "";
      return x === y ? [x, 1, 1] : [1, x, y];
    }
    const lengths = [X, Y, Z].map((axis) => words[axis] ?? "0px");
    this.#offsets = lengths.map((length) => (dimension(length)?.[1] === "px" ? "" : length));
    return lengths.map((length, axis) => (this.#offsets[axis] ? 0 : parseFloat(length)));
  }

  #placePivot() {
    const [shift, turn, size] = this.#inlines;
    const needsBox = shift.text?.includes("%") || turn.text || size.text || this.#appendix?.isInUse;
    this.pivot?.set(this.origin ?? (needsBox ? CENTRE : undefined));
  }

  /** @param {number} part */
  #has(part) {
    return !Number.isNaN(this.values[part]);
  }

  /** @param {number} first Of a style's three parts. */
  #hasAny(first) {
    return this.#has(first) || this.#has(first + 1) || this.#has(first + 2);
  }

  /** @param {number} first Of a style's three parts. */
  #isOwn(first) {
    return [first, first + 1, first + 2].every((part) => {
      const shown = this.shown(part);
      return (typeof shown === "string" && parseFloat(shown) === 0 ? 0 : shown) === this.own[part];
    });
  }

  #shift() {
    const depth = this.shown(Z);
    const across = `${this.#length(X)} ${this.#length(Y)}`;
    return depth === 0 ? across : `${across} ${inPixels(depth)}`;
  }

  /** @param {number} axis */
  #length(axis) {
    const shown = this.shown(axis);
    const length = typeof shown === "number" ? inPixels(shown) : (this.pivot?.length(shown, axis) ?? shown);
    return this.#offsets[axis] ? `calc(${this.#offsets[axis]} + ${length})` : length;
  }

  #turn() {
    const z = this.shown(ROTATE);
    const y = this.shown(ROTATE_Y);
    const x = this.shown(ROTATE_X);
    if (y === 0 && x === 0) return inDegrees(z);
    if (z === 0 && x === 0) return `y ${inDegrees(y)}`;
    return z === 0 && y === 0 ? `x ${inDegrees(x)}` : composeTurns([z, y, x]);
  }

  /** @param {string} separator */
  #factors(separator) {
    const both = Number(this.shown(SCALE));
    return (
      rounded(both * Number(this.shown(SCALE_X))) + separator + rounded(both * Number(this.shown(SCALE_Y)))
    );
  }

  /** The appended parts, but for those that do nothing. */
  #functions() {
    const acts = (/** @type {number} */ part) =>
      bitOf(part) & this.#appended && this.shown(part) !== NEUTRAL[part];
    const angle = (/** @type {number} */ part) => inDegrees(this.shown(part));
    const functions = [ROTATE, ROTATE_Y, ROTATE_X]
      .filter(acts)
      .map((part) => `${PARTS[part]}(${angle(part)})`);
    if ([SCALE, SCALE_X, SCALE_Y].some(acts)) functions.push(`scale(${this.#factors(",")})`);
    if ([SKEW_X, SKEW_Y].some(acts)) functions.push(`skew(${angle(SKEW_X)},${angle(SKEW_Y)})`);
    const text = functions.join(" ");
    return this.pivot?.around(text, this.origin ?? CENTRE) ?? text;
  }
}

export const poseOf = perElement((element) => new Pose(element));
