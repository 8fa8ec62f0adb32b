// shape.find: a shape for each match in a text, a formula or a listing.
import { demand } from "../../../../package/script/checks.js";
import { startsOf } from "../figures/matching.js";
import { noteOf, noted } from "../figures/notes.js";
import { matchOf } from "../figures/match.js";
import { kindOf } from "../shapes.js";
import { letters } from "./letters.js";
import { typeset } from "./math.js";

/**
 * @param {any} shape
 * @param {string} what
 */
export function find(shape, what) {
  const { isFormula, listing, matches = new Map() } = noteOf(shape);
  if (!isFormula && !listing && kindOf(shape) !== "text")
    throw new TypeError(`find works on a text, a formula or a listing, not on ${shape}`);
  demand(typeof what === "string" && what.trim() !== "", "what to find", isFormula ? "TeX" : "text", what);
  const runs = isFormula ? inFormula(shape, what) : listing ? inListing(listing, what) : inText(shape, what);
  noted(shape, { matches });
  return runs.map(({ start, members }) => {
    if (members.length === 1) return members[0];
    const name = `${start} ${members.length}`;
    if (!matches.has(name)) matches.set(name, matchOf(members, isFormula ? members[0].parent : shape));
    return matches.get(name);
  });
}

/** @param {any} shape */
const keyOf = (shape) => /** @type {string} */ (noteOf(shape).key);

/** @type {(formula: any, tex: string) => { start: number, members: any[] }[]} */
function inFormula(formula, tex) {
  const all = letters(formula) ?? [];
  const wanted = typeset(tex, 1, false).symbols.map(({ key }) => key);
  demand(wanted.length > 0, "what to find", "TeX that draws something", tex);
  return startsOf(all.map(keyOf), wanted).map((start) => ({
    start,
    members: all.slice(start, start + wanted.length),
  }));
}

/**
 * The letters that each match touches. The end of a line counts as a space, since a text may have
 * been wrapped at any.
 * @type {(text: any, what: string) => { start: number, members: any[] }[]}
 */
function inText(text, what) {
  const signs = (letters(text) ?? []).flatMap((letter, i, all) => [
    ...(i > 0 && noteOf(letter).line !== noteOf(all[i - 1]).line ? [{ sign: " ", letter: undefined }] : []),
    ...keyOf(letter)
      .split("")
      .map((sign) => ({ sign, letter })),
  ]);
  return startsOf(
    signs.map(({ sign }) => sign),
    what.replaceAll("\n", " ").split(""),
  ).map((start) => ({
    start,
    members: [...new Set(signs.slice(start, start + what.length).flatMap(({ letter }) => letter ?? []))],
  }));
}

/**
 * A token is taken apart only if a match cuts through it.
 * @param {NonNullable<import("../figures/notes.js").Note["listing"]>} listing
 * @param {string} what
 */
function inListing({ source, tokens }, what) {
  return startsOf(source.split(""), what.split("")).map((start) => {
    const end = start + what.length;
    const members = tokens.flatMap(({ shape, start: from }) => {
      const to = from + keyOf(shape).length;
      if (to <= start || from >= end) return [];
      if (from >= start && to <= end) return [shape];
      let at = from;
      return (letters(shape) ?? []).filter((letter) => {
        at += keyOf(letter).length;
        return at > start && at - keyOf(letter).length < end;
      });
    });
    return { start, members };
  });
}
