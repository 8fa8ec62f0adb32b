// shape.letters: a shape for each character of a text, a formula or a listing.
import { noteOf, noted } from "../figures/notes.js";
import { follow } from "../following.js";
import { lettersOf, widthOf } from "../geometry.js";
import { kindOf } from "../shapes.js";
import { rootStage } from "../stage.js";
import { watchMoves } from "../watchers.js";

/**
 * @param {any} shape
 * @returns {any[] | undefined}
 */
export function letters(shape) {
  const { listing, members, letters: known } = noteOf(shape);
  if (listing) return listing.tokens.flatMap((token) => letters(token.shape));
  const found = members ?? known ?? (kindOf(shape) === "text" ? takenApart(shape) : undefined);
  return found && [...found];
}

/** @param {any} text */
export const styleOf = ({ font, size, bold, italic }) => ({ font, size, bold, italic });

/**
 * Each letter of a text, by its own middle in the text's coordinates.
 * @param {any} text
 */
export function spelling(text) {
  const style = styleOf(text);
  return lettersOf(text).map(({ letter, x, y, line }) => ({
    letter,
    x: x + widthOf(letter, style) / 2,
    y,
    line,
  }));
}

/**
 * While a text has children, they are drawn in its place.
 * @param {any} text
 */
function takenApart(text) {
  const stage = rootStage();
  const style = styleOf(text);
  const { strokeWidth } = text;
  const spelled = spelling(text);
  const made = spelled.map(({ letter, x, y, line }) =>
    noted(stage.text(letter, { parent: text, x, y, strokeWidth, ...style }), { key: letter, line }),
  );
  watchMoves(text, (names) => {
    if (noteOf(text).letters !== made) return;
    if (names.includes("text")) {
      for (const piece of [...made, ...(noteOf(text).matches?.values() ?? [])]) piece.remove();
      noted(text, { letters: undefined, matches: undefined });
    } else if (names.includes("size")) made.forEach((letter) => keepInProportion(letter, text));
  });
  noted(text, { letters: made });
  return made;
}

/**
 * @param {any} letter
 * @param {any} text
 */
function keepInProportion(letter, text) {
  if (text.size === 0) return;
  const [x, y, size] = [letter.x, letter.y, letter.size].map((length) => length / text.size);
  follow(letter, () => ({ x: x * text.size, y: y * text.size, size: size * text.size }), { pure: true });
}
