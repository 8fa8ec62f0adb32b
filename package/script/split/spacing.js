// Gives boxes the spacing that their letters had as text. Margins are in ems, so they hold at any font size.
import { emsWithin, isLineBreak, parentOf, restyle } from "./layout.js";

/** @typedef {import("./words.js").Word} Word */

/** Less than this many pixels is only rounding. */
const SLACK = 0.02;

/**
 * Letters in separate boxes are not kerned, so each box gets the margin that puts the next where it was.
 * @param {HTMLElement} root
 * @param {Word[]} words
 */
export function keepKerning(root, words) {
  const ems = emsWithin(root);
  const parts = words.flatMap((word) =>
    word.parts.map((part) => ({ ...part, word, was: spanOf(part.letters) })),
  );
  // Until they are kerned the words may wrap elsewhere, which parts some neighbours. A second round finds those.
  for (let round = 0; round < 2; round++) {
    const boxes = parts.map(({ element }) => element.getBoundingClientRect());
    const corrections = parts.slice(1).flatMap((next, at) => {
      const { element, word, was } = parts[at];
      if (!was || !next.was || isLineBreak(was, next.was) || isLineBreak(boxes[at], boxes[at + 1])) return [];
      const isStretched = word !== next.word && getComputedStyle(element).textAlign === "justify";
      const edge = next.was.left < was.left ? "right" : "left";
      const change = next.was[edge] - was[edge] - (boxes[at + 1][edge] - boxes[at][edge]);
      const amount = ems(edge === "left" ? change : -change, element);
      // More than this is no kerning, but a change of direction.
      if (isStretched || Math.abs(change) < SLACK || Math.abs(amount) > 0.5) return [];
      return { element, amount, side: edge === "left" ? "margin-right" : "margin-left" };
    });
    for (const { element, amount, side } of corrections)
      element.style.setProperty(
        side,
        `${amount + (parseFloat(element.style.getPropertyValue(side)) || 0)}em`,
      );
  }
}

/** @param {Word["letters"]} letters */
function spanOf(letters) {
  const boxes = letters.flatMap(({ box }) => box ?? []);
  if (boxes.length === 0) return undefined;
  const left = Math.min(...boxes.map(({ left }) => left));
  return new DOMRect(
    left,
    boxes[0].top,
    Math.max(...boxes.map(({ right }) => right)) - left,
    boxes[0].height,
  );
}

/**
 * A line may break between any two boxes, even between a link and its comma. So the first of two that
 * belong together keeps room for the second, which steps back into it.
 * @param {HTMLElement} root
 * @param {Word[]} words
 * @param {(() => void)[]} restorers
 */
export function keepTogether(root, words, restorers) {
  const ems = emsWithin(root);
  /** @type {[HTMLElement, string, string][]} */
  const margins = [];
  let room = 0;
  for (let at = words.length - 1; at > 0; at--) {
    const [before, word] = [words[at - 1], words[at]];
    const isJoined = word.isJoined && !isLineBreak(before.letters.at(-1)?.box, word.letters[0].box);
    room = isJoined ? room + word.element.getBoundingClientRect().width : 0;
    if (room === 0) continue;
    // Inside markup that paints a box, the room would show. Outside it, Firefox does not count it.
    const markup = outermostWithout(before.element, word.element);
    for (const [element, side, length] of /** @type {const} */ ([
      [paintsBox(before.element, markup) ? markup : before.element, "margin-inline-end", room],
      [outermostWithout(word.element, before.element), "margin-inline-start", -room],
    ])) {
      const own = getComputedStyle(element).getPropertyValue(side);
      margins.push([element, side, `calc(${own} + ${ems(length, element)}em)`]);
    }
  }
  for (const [element, side, margin] of margins) restyle(element, side, margin, restorers);
}

/** @type {(element: HTMLElement, other: HTMLElement) => HTMLElement} */
const outermostWithout = (element, other) =>
  parentOf(element).contains(other) ? element : outermostWithout(parentOf(element), other);

/** @type {(element: HTMLElement, outermost: HTMLElement) => boolean} */
function paintsBox(element, outermost) {
  const { backgroundColor, backgroundImage, borderBottomStyle, boxShadow } = getComputedStyle(element);
  const paints = [backgroundImage, borderBottomStyle, boxShadow].some((value) => value !== "none");
  return (
    paints ||
    backgroundColor !== "rgba(0, 0, 0, 0)" ||
    (element !== outermost && paintsBox(parentOf(element), outermost))
  );
}
