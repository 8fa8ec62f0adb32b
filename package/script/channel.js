// One property of one target, and the tracks that hold it.
//
// Most properties are one track. A length is one track for each unit, so that `50%` to `100px` is two
// plain moves and a spring keeps its velocity across units. A value that is neither a number nor a
// colour gets a track of texts, which from then on speaks for the property.
import { demand, finite, spelled } from "./checks.js";
import { COLOR, CSS, FILLS, NUMBER, RELATIVE, ROTATION, STEPPED, WIDTHS } from "./codes.js";
import { isTurn } from "./linked-turns.js";
import { canAdd, sumIn, sumOf } from "./sums.js";
import { dimension, mixText } from "./text.js";

/** @typedef {import("./internal.js").Part} Part */
/** @typedef {import("./internal.js").Port} Port */
/** @typedef {import("./internal.js").Cast} Cast */
/** @typedef {import("./sums.js").Sum} Sum */

const FIXED_KINDS = {
  text: CSS,
  number: NUMBER,
  color: COLOR,
  step: STEPPED,
  rotation: ROTATION,
  any: undefined,
};
const OFFSET = /^\s*([-+*])=(.*)$/s;

/** @param {unknown} value */
const isOffset = (value) => typeof value === "string" && OFFSET.test(value);
/** @param {unknown} value */
const unitIn = (value) => (typeof value === "string" && dimension(value.replace(OFFSET, "$2"))?.[1]) || "";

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
    /** @type {Map<number, Map<string, string>> | undefined} Its colours as the script spelt them, by lightness. */
    this.spellings = undefined;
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
    if (isTurn(this.target) && this.property !== "order") cast.turns.takeOver(this.target, start);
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
    if (!this.port && given.some(unitIn)) this.openAsText(cast);
    let keys = given.map((key, at) =>
      this.#accepted(at === 0 && key === null && given.length > 1 ? this.read(cast, start) : key),
    );
    const fills = namesStart && this.track < 0 && !isOffset(keys[0]);
    if (this.port?.adoptsUnits) keys = this.#inOneUnit(cast, start, keys);
    const kind = this.#kindFor(cast, keys, fills || keys.length > given.length);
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
      if (from !== to && progress !== 0)
        return progress === 1 ? to : { from, to, progress, literals: cast.literals };
      if (from !== "" || parts.length === 1) return from;
    }
    const { kind, at } = parts[0];
    if (kind === NUMBER) return sumIn(/** @type {Port} */ (this.port), frame, parts);
    if (kind === STEPPED) return cast.literals.list[frame[at]];
    const numbers = [];
    for (let index = 0; index < WIDTHS[kind]; index++) numbers.push(frame[at + index]);
    if (kind !== COLOR) return numbers;
    return cast.literals.colorAs(
      this.port?.colors,
      numbers,
      this.spellings?.get(numbers[0])?.get(`${numbers}`),
    );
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
   * Lets a plain number become text with a unit, unless it is written as a row of a table.
   * @param {Cast} cast
   */
  openAsText(cast) {
    if (this.track >= 0 && !cast.moved.includes(this)) return;
    const { tracks, target, property } = this;
    this.port = cast.targets.kindOf(target).openAsText?.(target, property, this.initial);
    if (this.port && tracks.length > 0) this.parts = tracks;
  }

  /**
   * Gives the bare numbers of a move the unit that its other values have.
   * @param {Cast} cast
   * @param {number} start
   * @param {any[]} keys
   */
  #inOneUnit(cast, start, keys) {
    const shown = this.#composed(cast, start);
    const unit = [...keys, shown].map(unitIn).find(Boolean);
    if (!unit) return keys;
    const isBare = (/** @type {any} */ value) => Number.isFinite(+value) && value !== "" && !isOffset(value);
    const all = keys.length === 1 && isBare(shown) ? [shown, ...keys] : keys;
    const lacksUnit = (/** @type {any} */ value) =>
      isBare(value) || (/^\s*[-+]=/.test(value) && !unitIn(value));
    return all.map((value) => (lacksUnit(value) ? value + unit : value));
  }

  /**
   * The kind of track that can hold these values, and those that came before.
   * @param {Cast} cast
   * @param {any[]} keys
   * @param {boolean} replacesInitial
   */
  #kindFor(cast, keys, replacesInitial) {
    const fixed = FIXED_KINDS[this.port?.type ?? "number"];
    if (fixed !== undefined) return fixed;
    const port = /** @type {Port} */ (this.port);
    const values = this.parts || replacesInitial ? keys : [this.initial, ...keys];
    const sums = values.map((value) => sumOf(port, isOffset(value) ? value.replace(OFFSET, "$2") : value));
    const current = this.parts?.[this.parts.length - 1].kind;
    if (sums.every(Boolean) && (current ?? NUMBER) === NUMBER) {
      const units = sums.flatMap((sum = {}) => Object.keys(sum).filter((unit) => sum[unit] !== 0));
      const earlier = port.adoptsUnits ? [] : this.tracks.map(({ unit }) => unit);
      if (canAdd(port, [...earlier, ...units])) return NUMBER;
    }
    if (keys.some(isOffset))
      throw new TypeError(`only a number can be added to, and it is ${spelled(this.initial)}`);
    return (current ?? COLOR) === COLOR && values.every((value) => this.#color(cast, value)) ? COLOR : CSS;
  }

  /**
   * @param {Cast} cast
   * @param {unknown} value
   */
  #color({ literals }, value) {
    if (typeof value !== "string") return null;
    return literals.color(value) ?? literals.color(this.port?.plainColor?.(value) ?? "");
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
    const color = this.#color(cast, value);
    demand(color, "the value", "a CSS colour", value);
    const spellings = (this.spellings ??= new Map());
    spellings.set(color[0], (spellings.get(color[0]) ?? new Map()).set(`${color}`, value));
    return color;
  }

  /**
   * @param {Cast} cast
   * @param {number} start
   * @param {any[]} keys
   * @param {boolean} fills
   */
  #moveSum(cast, start, keys, fills) {
    const offsets = keys.map((key) => (typeof key === "string" && OFFSET.exec(key)) || []);
    const sums = keys.map((key, at) => {
      const [, sign, size] = offsets[at];
      const sum = sumOf(this.port, size ?? key);
      if (sign === "*") demand(sum && dimension(size)?.[1] === "", "a factor", "a number", size);
      demand(sum, "the value", this.port?.unit ? "a number, with or without a unit" : "a number", key);
      if (sign === "-") for (const unit in sum) sum[unit] = -sum[unit];
      return sum;
    });
    const terms = sums.filter((_, at) => offsets[at][1] !== "*");
    for (const { track, unit } of this.#sumTracks(cast, terms, fills)) {
      const amounts = sums.map((sum) => sum[unit] ?? 0);
      const isRelative = keys.length === 1 && terms.length === 1 && isOffset(keys[0]);
      for (let at = 0; at < keys.length && !isRelative; at++) {
        const [, sign] = offsets[at];
        if (!sign) continue;
        const before = at > 0 ? amounts[at - 1] : cast.builder.value(track, start)[0];
        amounts[at] = sign === "*" ? before * sums[at][""] : before + amounts[at];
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
    const initial = (this.track < 0 && !fills && sumOf(this.port, this.initial)) || {};
    for (const unit of [initial, ...sums].flatMap(Object.keys)) {
      if (!this.tracks.some((part) => part.unit === unit))
        this.addTrack(cast, NUMBER, unit, initial[unit] ?? 0);
    }
    if (this.track < 0) this.addTrack(cast, NUMBER, "", 0);
    return this.tracks;
  }
}
