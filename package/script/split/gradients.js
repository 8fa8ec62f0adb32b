// A background that is clipped to text does not reach a box that moves, which would then be invisible.
// So each part is given its own piece of that background.
import { emsWithin, restyle } from "./layout.js";

/** @typedef {ReturnType<typeof gradientsOf>[number]} Gradient */

/** How far a background reaches below its box, for the tails of letters in tight lines. */
const TAIL_EMS = 0.3;

/** @param {HTMLElement} root */
const paintersOf = (root) =>
  /** @type {HTMLElement[]} */ ([root, ...root.querySelectorAll("*")]).filter((element) => {
    const { backgroundClip, backgroundImage } = getComputedStyle(element);
    return backgroundClip === "text" && backgroundImage !== "none";
  });

/**
 * Measures them before anything is cut.
 * @param {HTMLElement} root
 */
export function gradientsOf(root) {
  return paintersOf(root).map((painter) => {
    const { backgroundImage: image, backgroundSize: size } = getComputedStyle(painter);
    return { painter, image, size, lines: [...painter.getClientRects()] };
  });
}

/**
 * @param {HTMLElement} root
 * @param {HTMLElement[]} parts
 * @param {Gradient[]} gradients
 * @param {(() => void)[]} restorers
 */
export function keepGradients(root, parts, gradients, restorers) {
  if (gradients.length === 0) return;
  const ems = emsWithin(root);
  // Markup that a line holds paints for itself, but was cut from a longer stretch.
  const held = paintersOf(root).filter((painter) => parts.some((part) => part.contains(painter)));
  const pieces = gradients.flatMap((gradient) =>
    [...parts.filter((part) => gradient.painter.contains(part)), ...held].flatMap((element) => {
      const piece = pieceOf(gradient, element.getBoundingClientRect());
      const inEms = (/** @type {number[]} */ lengths) =>
        lengths.map((it) => `${ems(it, element)}em`).join(" ");
      return piece ? { element, image: gradient.image, size: inEms(piece.size), at: inEms(piece.at) } : [];
    }),
  );
  for (const { painter } of gradients)
    if (parts.some((part) => painter.contains(part))) restyle(painter, "background-image", "none", restorers);
  for (const { element, image, size, at } of pieces) {
    // The margin of a last line would reach out of its block.
    const tail = element.matches("gasket-line:last-child") ? 0 : TAIL_EMS;
    if (held.includes(element)) {
      restyle(element, "background-size", size, restorers);
      restyle(element, "background-position", at, restorers);
    } else
      Object.assign(element.style, {
        backgroundImage: image,
        backgroundSize: size,
        backgroundPosition: at,
        webkitBackgroundClip: "text",
        paddingBottom: `${tail}em`,
        marginBottom: `${-tail}em`,
      });
  }
}

/**
 * The size and place of the whole background, seen from a box. Markup that wraps is painted as one long line.
 * @param {Gradient} gradient
 * @param {DOMRect} box
 */
function pieceOf({ lines, size }, { x, y, width, height }) {
  const [across, down] = [x + width / 2, y + height / 2];
  const at = lines.findIndex(
    (it) => across > it.left && across < it.right && down > it.top && down < it.bottom,
  );
  if (at < 0) return undefined;
  const widthOf = (/** @type {DOMRect[]} */ lines) => lines.reduce((sum, line) => sum + line.width, 0);
  const given = size.split(" ");
  return {
    size: [widthOf(lines), lines[at].height].map((whole, axis) =>
      given[axis]?.endsWith("%") ? (whole * parseFloat(given[axis])) / 100 : parseFloat(given[axis]) || whole,
    ),
    at: [lines[at].x - x - widthOf(lines.slice(0, at)), lines[at].y - y],
  };
}
