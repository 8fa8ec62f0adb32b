// One property of one target, and the tracks that hold it.
//
// Most properties are one track. A length is one track for each unit, so that `50%` to `100px` is two
// plain moves and a spring keeps its velocity across units. A value that is neither a number nor a
// colour gets a track of texts, which from then on speaks for the property.
import { demand, finite, spelled } from "./checks.js";
import { COLOR, CSS, FILLS, NUMBER, RELATIVE, ROTATION, STEPPED, WIDTHS } from "./codes.js";
import { dimension, mixText, rounded } from "./text.js";

/** @typedef {import("./internal.js").Part} Part */
/** @typedef {import("./internal.js").Port} Port */
/** @typedef {import("./internal.js").Cast} Cast */
/** @typedef {Record<string, number>} Sum Amounts by unit; `""` is the property's own unit. */

const FIXED_KINDS = {
  text: CSS,
  number: NUMBER,
  color: COLOR,
  step: STEPPED,
  rotation: ROTATION,
  any: undefined,
};
const OFFSET = /^\s*([-+])=(.*)$/s;
const FORMULA = /^(?:calc|min|max|clamp|var|env)\([^]*\)$/i;

/** @param {unknown} value */
const isOffset = (value) => typeof value === "string" && OFFSET.test(value);

export class Channel {
  /**
   * @param {any} target
   * @param {string} property
   * @param {Port | number} opened A number is the value of a plain property, which needs no port.
   * @param {Channel | undefined} next Another channel of the same target.
   */
  constructor(target, property, opened, next) {
    this.target = target;
    this.property = property;
    this.next = next;
    this.port = typeof opened === "number" ? undefined : opened;
    this.initial = typeof opened === "number" ? opened : opened.initial;
    /** The first track, and its place in a frame. */
    this.track = -1;
    this.at = 0;
    /** @type {Part[] | undefined} Every track, if there is a port. */
    this.parts = undefined;
    /** @type {unknown} Where the latest move returns to, if it ends in `null`. */
    this.home = undefined;
  }

  /** @returns {Channel[]} As a table gives its many. */
  channels() {
    return [this];
  }

  /** @returns {Part[]} */
  get tracks() {
    return this.parts ?? (this.track < 0 ? [] : [{ track: this.track, at: this.at, kind: NUMBER, unit: "" }]);
  }

  /**
   * Adds a move with the builder's current settings.
   * @param {Cast} cast
   * @param {number} start
   * @param {unknown} value
   */
  move(cast, start, value) {
    const { home } = this;
    this.home = undefined;
    if (!this.port && typeof value === "number") {
      finite("the value", value);
      if (this.track < 0) this.addTrack(cast, NUMBER, "", this.initial);
      return cast.addMove(this, this.track, start, [value], 0);
    }
    let given = Array.isArray(value) ? value : [value];
    // An entrance that is begun again halfway returns to the same place, and does not drift.
    if (given.length > 1 && given.at(-1) === null)
      given = [...given.slice(0, -1), (this.home = home ?? this.read(cast, start))];
    demand(given.length > 0, "a list of keyframes", "one value or more", "");
    const namesStart = given.length > 1 && given[0] !== null;
    const keys = given.map((key, at) =>
      this.#accepted(at === 0 && key === null && given.length > 1 ? this.read(cast, start) : key),
    );
    const fills = namesStart && this.track < 0 && !isOffset(keys[0]);
    const kind = this.#kindFor(cast, keys, fills);
    if (kind === NUMBER) return this.#moveSum(cast, start, keys, fills);

    // Texts have no value between them that the engine could start from, so the start is named.
    if (kind === CSS && keys.length === 1) {
      const shown = this.#composed(cast, start);
      if (this.parts?.[0].kind !== CSS || typeof shown === "object") keys.unshift(this.read(cast, start));
    }
    const values = keys.map((key) => this.#encoded(cast, kind, key));
    const part =
      this.parts?.find((part) => part.kind === kind) ??
      this.addTrack(
        cast,
        kind,
        "",
        fills ? values[0] : this.#encoded(cast, kind, this.parts ? "" : this.initial),
      );
    cast.addMove(this, part.track, start, values, fills ? FILLS : 0);
  }

  /**
   * Makes the property one coordinate of the current settings' path.
   * @param {Cast} cast
   * @param {number} start
   * @param {number} coordinate
   */
  follow(cast, start, coordinate) {
    this.home = undefined;
    const fills = this.track < 0;
    demand(this.#kindFor(cast, [0], fills) === NUMBER, "a property on a path", "a number", this.initial);
    for (const { track, unit } of this.#sumTracks(cast, [{ "": 0 }], fills)) {
      if (unit) cast.builder.move(track, start, 0, 0, 0);
      else cast.builder.follow(track, start, coordinate, fills ? FILLS : 0);
    }
    cast.began(this, start, fills);
  }

  /**
   * The value at a time, as a script would write it.
   * @param {Cast} cast
   * @param {number} ticks
   */
  read(cast, ticks) {
    const { port } = this;
    const value = this.#composed(cast, ticks);
    if (value?.progress !== undefined) return (port?.mix ?? mixText)(value);
    return port?.present ? port.present(value) : value;
  }

  /**
   * The value in a frame, as a port takes it.
   * @param {Cast} cast
   * @param {Record<number, number>} frame
   * @returns {any}
   */
  compose(cast, frame) {
    const { parts } = this;
    if (!parts) return frame[this.at];
    const texts = parts[parts.length - 1];
    if (texts.kind === CSS) {
      const [from, to] = [cast.literals.list[frame[texts.at]], cast.literals.list[frame[texts.at + 1]]];
      const progress = frame[texts.at + 2];
      if (from !== to && progress !== 0) return progress === 1 ? to : { from, to, progress };
      if (from !== "" || parts.length === 1) return from;
    }
    const { kind, at } = parts[0];
    if (kind === NUMBER) return this.#sumIn(frame, parts);
    if (kind === STEPPED) return cast.literals.list[frame[at]];
    const numbers = Array.from({ length: WIDTHS[kind] }, (_, index) => frame[at + index]);
    return kind === COLOR ? cast.literals.colorAs(this.port?.colors, numbers) : numbers;
  }

  /**
   * @param {Cast} cast
   * @param {number} kind
   * @param {string} unit
   * @param {number | number[]} initial
   * @returns {Part}
   */
  addTrack(cast, kind, unit, initial) {
    const part = { track: cast.builder.track(kind, initial), at: cast.width, kind, unit };
    cast.width += WIDTHS[kind];
    if (this.track < 0) {
      this.track = part.track;
      this.at = part.at;
      cast.moved.push(this);
    }
    if (this.port) (this.parts ??= []).push(part);
    if (unit === "auto") this.port?.measureAuto?.();
    return part;
  }

  /**
   * @param {Cast} cast
   * @param {number} ticks
   */
  #composed(cast, ticks) {
    if (this.track < 0) return this.initial;
    /** @type {Record<number, number>} */
    const frame = {};
    for (const { track, at, kind } of this.tracks) {
      const value = cast.builder.value(track, ticks);
      for (let index = 0; index < WIDTHS[kind]; index++) frame[at + index] = value[index];
    }
    return this.compose(cast, frame);
  }

  /** @param {any} value */
  #accepted(value) {
    if (typeof value === "number") finite("the value", value);
    if (this.port?.accept && !isOffset(value)) return this.port.accept(value);
    const isPlain = ["number", "string", "boolean"].includes(typeof value);
    demand(isPlain, "the value", "a number or text", value);
    return value;
  }

  /**
   * The kind of track that can hold these values, and those that came before.
   * @param {Cast} cast
   * @param {any[]} keys
   * @param {boolean} fills
   */
  #kindFor(cast, keys, fills) {
    const fixed = FIXED_KINDS[this.port?.type ?? "number"];
    if (fixed !== undefined) return fixed;
    const values = this.parts || fills ? keys : [this.initial, ...keys];
    const sums = values.map((value) => this.#sumOf(isOffset(value) ? value.replace(OFFSET, "$2") : value));
    const current = this.parts?.[this.parts.length - 1].kind;
    if (sums.every(Boolean) && (current ?? NUMBER) === NUMBER) {
      const units = sums.flatMap((sum = {}) => Object.keys(sum).filter((unit) => sum[unit] !== 0));
      // A bare number, such as a line height of 2, cannot be added to a length.
      if (this.port?.unit || !units.includes("") || units.every((unit) => !unit)) return NUMBER;
    }
    if (keys.some(isOffset))
      throw new TypeError(`only a number can be added to, and it is ${spelled(this.initial)}`);
    const isColor = (/** @type {unknown} */ value) => typeof value === "string" && cast.literals.color(value);
    return (current ?? COLOR) === COLOR && values.every(isColor) ? COLOR : CSS;
  }

  /**
   * @param {Cast} cast
   * @param {number} kind
   * @param {any} value
   * @returns {number | number[]}
   */
  #encoded(cast, kind, value) {
    if (kind === ROTATION) return value;
    if (kind === STEPPED) return cast.literals.place(value);
    if (kind === CSS)
      return cast.literals.place(typeof value === "number" ? value + (this.port?.unit ?? "") : `${value}`);
    const color = typeof value === "string" && cast.literals.color(value);
    demand(color, "the value", "a CSS colour", value);
    return color;
  }

  /**
   * @param {unknown} value
   * @returns {Sum | undefined}
   */
  #sumOf(value) {
    if (typeof value === "number") return { "": value };
    if (typeof value !== "string") return undefined;
    const { port } = this;
    const [amount, unit] = dimension(value) ?? [];
    if (amount === undefined || !Number.isFinite(amount)) {
      const isFormula = port?.takesFormulas && FORMULA.test(value) && !/\)\s+[^-+*/)\s]/.test(value);
      return isFormula || (value === "auto" && port?.measureAuto) ? { [value]: 1 } : undefined;
    }
    if (!unit || unit === port?.unit) return { "": amount };
    return port?.unit === undefined ? undefined : { [unit]: amount };
  }

  /**
   * @param {Cast} cast
   * @param {number} start
   * @param {any[]} keys
   * @param {boolean} fills
   */
  #moveSum(cast, start, keys, fills) {
    const sums = keys.map((key) => {
      const [, sign, size] = (typeof key === "string" && OFFSET.exec(key)) || [];
      const sum = this.#sumOf(size ?? key);
      demand(sum, "the value", this.port?.unit ? "a number, with or without a unit" : "a number", key);
      if (sign === "-") for (const unit in sum) sum[unit] = -sum[unit];
      return sum;
    });
    for (const { track, unit } of this.#sumTracks(cast, sums, fills)) {
      const amounts = sums.map((sum) => sum[unit] ?? 0);
      const isRelative = keys.length === 1 && isOffset(keys[0]);
      for (let at = 0; at < keys.length && !isRelative; at++) {
        if (isOffset(keys[at])) amounts[at] += at > 0 ? amounts[at - 1] : cast.builder.value(track, start)[0];
      }
      cast.addMove(this, track, start, amounts, isRelative ? RELATIVE : fills ? FILLS : 0);
    }
  }

  /**
   * Every track, once there is one for each unit of `sums`.
   * @param {Cast} cast
   * @param {Sum[]} sums
   * @param {boolean} fills
   */
  #sumTracks(cast, sums, fills) {
    const initial = (this.track < 0 && !fills && this.#sumOf(this.initial)) || {};
    for (const unit of [initial, ...sums].flatMap(Object.keys)) {
      if (!this.tracks.some((part) => part.unit === unit))
        this.addTrack(cast, NUMBER, unit, initial[unit] ?? 0);
    }
    return this.tracks;
  }

  /**
   * A number in the property's own unit if that will do, or else text.
   * @param {Record<number, number>} frame
   * @param {Part[]} parts
   */
  #sumIn(frame, parts) {
    const port = /** @type {Port} */ (this.port);
    if (parts.length === 1 && !parts[0].unit) return frame[parts[0].at];
    const terms = parts.filter(({ kind, at }) => kind === NUMBER && frame[at] !== 0);
    const isUnit = (/** @type {string} */ unit) => unit !== "auto" && !unit.includes("(");
    if (terms.length === 0) {
      const { unit = "" } = parts.findLast(({ kind, unit }) => kind === NUMBER && isUnit(unit)) ?? {};
      return unit ? `0${unit}` : 0;
    }
    const [{ at, unit }] = terms;
    if (terms.length === 1 && (isUnit(unit) || frame[at] === 1))
      return !unit ? frame[at] : isUnit(unit) ? rounded(frame[at]) + unit : unit;
    const texts = terms.map(({ at, unit }) =>
      isUnit(unit)
        ? rounded(frame[at]) + (unit || (port.unit ?? ""))
        : `${rounded(frame[at])} * ${unit === "auto" ? port.auto : unit}`,
    );
    return `calc(${texts.join(" + ")})`;
  }
}
