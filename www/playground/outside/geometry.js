// Where shapes lie at the script's time, or at the time for which a follower is asked. Rust knows each
// shape's outline, and this takes them through their groups.
import { KINDS } from "../inside/kinds.js";
import { clamped, middleOf, union } from "./box.js";
import { IDENTITY, applied, inverse, product } from "./matrix.js";
import { pathData } from "./path-data.js";

/** @import { Box } from "./box.js" */
/** @import { Entry } from "./entry.js" */
/** @import { Matrix } from "./matrix.js" */
/** @import { Run } from "./run.js" */

/**
 * @typedef {object} Space Some coordinates. With neither member they are the field's, whatever the view does.
 * @property {Entry} [of] The shape whose own they are.
 * @property {boolean} [isFixed] Whether they ignore the view.
 */

/** @type {(entry: Entry) => Space} */
export const spaceOf = (entry) => ({ of: entry, isFixed: entry.isFixed });
/** The one that its `x` and `y` are in. @type {(entry: Entry) => Space} */
export const spaceAround = (entry) => ({ of: entry.parent, isFixed: entry.isFixed });
/** The field, as the view shows it. @type {Space} */
export const FIELD = { isFixed: false };

/** The kinds whose `x` and `y` always name their centre. */
const CENTRED = ["circle", "rect", "arc", "image", "lens"];
/** The glue copies from any list, and a typed one is slow to make. @type {(list: Matrix) => Float64Array} */
const sent = (list) => /** @type {Float64Array} */ (list);

export class Geometry {
  #run;

  /** @param {Run} run */
  constructor(run) {
    this.#run = run;
  }

  /**
   * The matrix from one space to another. Groups that hold both are left out, so nothing comes to depend on them.
   * @type {(from: Space, to?: Space) => Matrix}
   */
  between(from, to = {}) {
    const crossesView = to.isFixed !== undefined && from.isFixed !== to.isFixed;
    const [up, down] = [ancestry(from.of), ancestry(to.of)];
    while (!crossesView && up.length > 0 && up.at(-1) === down.at(-1)) [up.pop(), down.pop()];
    /** @param {Entry[]} chain */
    const outwards = (chain) =>
      chain.reduce((inner, entry) => product(this.transform(entry), inner), /** @type {Matrix} */ (IDENTITY));
    let matrix = outwards(up);
    if (crossesView) {
      const view = this.transform(this.#run.shapes.view);
      matrix = product(to.isFixed ? view : inverse(view), matrix);
    }
    return down.length > 0 ? product(inverse(outwards(down)), matrix) : matrix;
  }

  /**
   * From its own coordinates to its group's.
   * @param {Entry} entry
   * @param {boolean} isPlaced Otherwise it is as if its `x` and `y` were 0.
   * @returns {Matrix}
   */
  transform(entry, isPlaced = true) {
    if (entry.kind !== "view" && !KINDS[entry.kind].flat)
      throw new TypeError(`${entry} is not a flat shape, so it has no place in the field`);
    return this.#pose(entry, isPlaced) ? this.#run.drawing.transform() : IDENTITY;
  }

  /** @type {(entry: Entry, space?: Space) => Box} */
  box(entry, space) {
    return this.boxThrough(entry, this.between(spaceOf(entry), space));
  }

  /**
   * One that has no outline is a point.
   * @type {(entry: Entry, matrix: Matrix) => Box}
   */
  boxThrough(entry, matrix) {
    return this.#boxIfAny(entry, matrix) ?? [matrix[4], matrix[5], matrix[4], matrix[5]];
  }

  /** @type {(entry: Entry, space: Space) => number[]} */
  centre(entry, space) {
    const isCentred =
      CENTRED.includes(entry.kind) || (entry.kind === "polygon" && !("originX" in entry.first));
    if (!isCentred || entry.tracks.has("d")) return middleOf(this.box(entry, space));
    return applied(this.between(spaceOf(entry), space), [0, 0]);
  }

  /**
   * Gathers the outlines of a shape, or of all that it holds. They last until anything else is asked.
   * @param {Entry} entry
   * @param {Space | undefined} space
   * @param {number} [textMargin] Without it, text is refused. With it, text is a box.
   */
  outlines(entry, space, textMargin) {
    const leaves = this.#leaves(entry, this.between(spaceOf(entry), space));
    if (textMargin === undefined && leaves.some(([{ kind }]) => kind === "text"))
      throw new TypeError("text has no outline. Use stage.math, whose letters have");
    // A follower that is asked in the meantime would gather outlines of its own.
    for (const [leaf] of leaves) this.#run.followers.shown(leaf, false);
    this.#run.outlines.clear();
    for (const [leaf, matrix] of leaves) this.#addOutline(leaf, matrix, textMargin);
    return this.#run.outlines;
  }

  /** @type {(entry: Entry, space?: Space) => string} */
  pathData(entry, space) {
    const outlines = this.outlines(entry, space);
    return pathData(outlines.commands(), outlines.numbers(), 6);
  }

  /** What a text reads. @param {Entry} entry */
  words(entry) {
    if (entry.kind !== "text") throw new TypeError(`${entry} is not a text`);
    this.#pose(entry, false);
    return this.#run.drawing.words();
  }

  /** Those of a group's shapes that take up room in it. @param {Entry} group */
  members(group) {
    this.#run.followers.watch(group);
    return group.children.filter(
      ({ kind, isRemoved, index }) => KINDS[kind].flat && !isRemoved && index !== group.first.clip,
    );
  }

  /** @type {(entry: Entry, matrix: Matrix) => Box | undefined} */
  #boxIfAny(entry, matrix) {
    if (entry.kind !== "group") {
      this.#run.followers.shown(entry, false);
      this.#run.outlines.clear();
      this.#addOutline(entry, matrix, 0);
      return this.#run.outlines.bounds();
    }
    /** @param {Entry} inner */
    const boxOf = (inner) => this.#boxIfAny(inner, product(matrix, this.transform(inner)));
    const boxes = this.members(entry)
      .map(boxOf)
      .filter((box) => box !== undefined);
    const whole = boxes.length > 0 ? boxes.reduce(union) : undefined;
    const limit = entry.first.clip === undefined ? undefined : boxOf(this.#run.shapes.at(entry.first.clip));
    return whole && limit ? clamped(whole, limit) : whole;
  }

  /** @type {(entry: Entry, matrix: Matrix) => [Entry, Matrix][]} */
  #leaves(entry, matrix) {
    if (entry.kind !== "group") return [[entry, matrix]];
    return this.members(entry).flatMap((inner) =>
      this.#leaves(inner, product(matrix, this.transform(inner))),
    );
  }

  /** @type {(entry: Entry, matrix: Matrix, textMargin?: number) => void} */
  #addOutline(entry, matrix, textMargin = 0) {
    const { drawing, outlines, lettering } = this.#run;
    this.#pose(entry, false);
    if (entry.kind !== "text") drawing.addOutlineTo(outlines, sent(matrix));
    else drawing.addBoxTo(outlines, sent(matrix), sent(lettering.widths(entry, drawing.words())), textMargin);
  }

  /**
   * Makes it the shape that Rust is asked about. A view that has not been made cannot be.
   * @type {(entry: Entry, isPlaced: boolean) => boolean}
   */
  #pose(entry, isPlaced) {
    const { drawing, followers, score } = this.#run;
    const shown = followers.shown(entry, isPlaced);
    if (entry.index < 0) return false;
    drawing.pose(score, entry.index, followers.ticks);
    for (const [name, value] of shown) {
      if (typeof value === "string") drawing.showText(name, value);
      else if (value === false) drawing.showNumber(name, this.#run.tracks.value(entry, "count"));
      else drawing.showNumber(name, value);
    }
    if (!isPlaced) for (const name of ["x", "y"]) drawing.showNumber(name, 0);
    return true;
  }
}

/** A shape, and then the groups around it. @param {Entry | undefined} entry */
function ancestry(entry) {
  const chain = [];
  for (; entry; entry = entry.parent) chain.push(entry);
  return chain;
}
