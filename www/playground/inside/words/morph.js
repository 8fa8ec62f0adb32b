// stage.morph: a move that turns one flat shape into another. Copies of their pieces do the travelling.
import { seconds } from "../../../../package/script/checks.js";
import { journeysOf } from "../figures/journeys.js";
import { noteOf, noted } from "../figures/notes.js";
import { piecesOf } from "../figures/pieces.js";
import { checkOptions, checkShape } from "../figures/placing.js";
import { hideIfUnused, setFixed } from "../shapes.js";

/** @import { Piece } from "../figures/pieces.js" */
/** @import { Journey } from "../figures/journeys.js" */

/**
 * @param {any} stage
 * @param {any} from
 * @param {any} to
 * @param {Record<string, any>} options
 */
export function morph(stage, from, to, options = {}) {
  checkShape("what a morph starts from", from);
  checkShape("what a morph ends as", to);
  checkOptions("stage.morph", options);
  const { stagger = 0, delay = 0, ...timing } = options;
  seconds("stagger", stagger);
  seconds("delay", delay);
  if (holds(from, to) || holds(to, from))
    throw new TypeError("a shape cannot morph into itself, or into a part of itself");
  // A morph that is still on its way to `from` is taken over.
  const source = noteOf(from).standIn ?? from;
  const space = outermost(from).parent;
  const journeys = journeysOf(piecesOf(source, space), piecesOf(to, space));

  const { order, fixed } = outermost(from);
  const standIn = stage.group({ parent: space, order, fixed });
  setFixed(standIn, "over", outermost(from));
  const copies = journeys.map((journey) => copyOf(stage, journey, standIn));
  const goals = journeys
    .map(([start, end], i) => [copies[i], changed(start.values, end.values)])
    .filter(([, goal]) => goal);
  const moves = goals.map(([copy, goal], i) =>
    stage.to(copy, goal, { ...timing, delay: delay + i * stagger }),
  );
  // It takes its time even if nothing has to change.
  if (moves.length === 0) moves.push(stage.to(stage.value(0), { value: 1 }, { ...timing, delay }));

  // A goal that was made ahead of time would give the answer away.
  hideIfUnused(to);
  stage.set([source, from, to], { visible: false });
  noted(from, { standIn: undefined });
  noted(to, { standIn });
  return Promise.all(moves).then(() => {
    standIn.remove();
    if (noteOf(to).standIn !== standIn) return;
    noted(to, { standIn: undefined });
    stage.set(to, { visible: true });
  });
}

/** @type {(stage: any, journey: Journey, parent: any) => any} */
function copyOf(stage, [{ kind, key, fixed, values }, end], parent) {
  if (kind === "arrow") {
    const { d, ...look } = values;
    const arrow = stage.arrow({ parent, x1: 0, y1: 0, x2: 0, y2: 0, ...look });
    stage.set(arrow, { d });
    return arrow;
  }
  // Like characters have like outlines, which must not be paired anew.
  const paired = kind === "path" ? { paired: key !== undefined && key === end.key } : {};
  const copy = stage[kind]({ parent, ...fixed, ...values, ...paired });
  return noted(copy, { key: kind === "text" ? String(fixed?.text) : end.key });
}

/** @type {(outer: any, inner: any) => boolean} */
const holds = (outer, inner) => inner !== undefined && (inner === outer || holds(outer, inner.parent));

/**
 * A letter's copies go beside its text or formula, whose own pieces they must not join.
 * @param {any} shape
 */
function outermost(shape) {
  let whole = shape;
  for (let at = shape.parent; at; at = at.parent) if (noteOf(at).letters || noteOf(at).listing) whole = at;
  return whole;
}

/** @type {(start: Piece["values"], end: Piece["values"]) => object | undefined} */
function changed(start, end) {
  const entries = Object.entries(end).filter(([name, value]) => String(value) !== String(start[name]));
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}
