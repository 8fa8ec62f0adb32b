// Puts each word, and each letter if asked, in an inline block. Only text nodes are replaced, so the
// markup around them stays as it is.
import { isGap, isInline, isLineBreak, isOpaque, lettersOf, made, parentOf } from "./layout.js";
import { keepKerning, keepTogether } from "./spacing.js";

/** @typedef {import("./layout.js").Letter} Letter */

/**
 * @typedef {object} Word
 * @property {Letter[]} letters
 * @property {HTMLElement} element
 * @property {{ element: HTMLElement, letters: Letter[] }[]} parts
 * @property {boolean} isJoined Whether it goes on from the word before, with only markup between them.
 */

/** A line may break after these, with no space. */
const BREAKS_AFTER = /[-‐–—、。，！？；：]$/;
/** Their letters change shape to join, so a word stays whole. */
const CURSIVE = /[\p{sc=Arabic}\p{sc=Syriac}\p{sc=Nko}\p{sc=Mongolian}]/u;
const RIGHT_TO_LEFT = /[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Nko}\p{sc=Thaana}]/u;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
const BOX = { display: "inline-block", textIndent: "0", whiteSpace: "nowrap", textDecoration: "inherit" };
const UNSEEN = {
  position: "absolute",
  width: "1px",
  height: "1px",
  overflow: "hidden",
  clipPath: "inset(50%)",
  // A space at its edge parts it from a link beside it.
  whiteSpace: "pre",
  webkitUserSelect: "none",
};

/**
 * @param {HTMLElement} root
 * @param {"letters" | "words"} by
 * @param {(() => void)[]} restorers Is given what undoes any change to the page's own elements.
 */
export function splitWords(root, by, restorers) {
  const passages = passagesOf(root).map((nodes) => nodes.map((node) => plan(node, root, by)));
  const plans = passages.flat();
  for (const passage of passages) {
    const first = passage.find(({ words }) => words.length > 0);
    first?.node.before(readingOf(passage.map(({ node }) => node.data).join("")));
  }
  for (const { node, holder, words } of plans) if (words.length > 0) node.replaceWith(holder);
  const words = plans.flatMap(({ words }) => words);
  keepKerning(root, words);
  keepTogether(root, words, restorers);
  return words.flatMap(({ parts }) => parts.map(({ element }) => element));
}

/**
 * The text nodes, in groups that are read aloud in one breath: a link or a block starts a new one.
 * @param {HTMLElement} root
 */
function passagesOf(root) {
  /** @type {Text[][]} */
  const passages = [[]];
  /** @param {any} node */
  function visit(node) {
    if (node.nodeType === 3) passages[passages.length - 1].push(node);
    if (node.nodeType !== 1) return;
    const standsApart =
      !isInline(node) ||
      isOpaque(node) ||
      node.matches("a, br, img, input, rt, [role], [lang], [aria-hidden]");
    if (standsApart) passages.push([]);
    if (!isOpaque(node)) node.childNodes.forEach(visit);
    if (standsApart) passages.push([]);
  }
  visit(root);
  return passages;
}

/**
 * Screen readers get this in place of the parts. In a shadow root, it is no part of `textContent`.
 * @param {string} text
 */
function readingOf(text) {
  const element = made("reading", UNSEEN);
  element.attachShadow({ mode: "open" }).append(text.replace(/\s+/g, " "));
  return element;
}

/**
 * Measures a text node, and makes what will replace it.
 * @param {Text} node
 * @param {HTMLElement} root
 * @param {"letters" | "words"} by
 */
function plan(node, root, by) {
  const { direction, textTransform } = getComputedStyle(parentOf(node));
  const holder = made("text", { textDecoration: decorationOf(node, root) });
  holder.setAttribute("aria-hidden", "true");
  let done = 0;
  const words = grouped(node, lettersOf(node)).map((letters) => {
    const text = letters.map(({ text }) => text).join("");
    const element = made("word", BOX);
    const isWhole = by === "words" || CURSIVE.test(text);
    const parts = isWhole
      ? [{ element, letters }]
      : letters.map((letter) => ({ element: made("letter", BOX), letters: [letter] }));
    const isJoined = letters[0].offset === 0 && followsText(node, root);
    parts.forEach((part, at) => {
      part.element.append(isWhole ? text : letters[at].text);
      // Each box would count as the start of a word.
      const isFirst = !isJoined && !/\p{L}/u.test(text.slice(0, letters[at].offset - letters[0].offset));
      if (textTransform === "capitalize" && !isFirst) part.element.style.textTransform = "none";
      if (!isWhole) element.append(part.element);
    });
    holder.append(node.data.slice(done, letters[0].offset), directed(element, text, direction, isWhole));
    done = letters[0].offset + text.length;
    return { letters, element, parts, isJoined };
  });
  holder.append(node.data.slice(done));
  holder.normalize();
  return { node, holder, words };
}

/**
 * Cuts at each gap and wherever else a line may break, or has broken.
 * @param {Text} node
 * @param {Letter[]} letters
 */
function grouped({ data }, letters) {
  const segments = UNSPACED.test(data)
    ? [...new Intl.Segmenter(undefined, { granularity: "word" }).segment(data)]
    : [];
  const starts = new Set(segments.flatMap(({ index, isWordLike }) => (isWordLike ? index : [])));
  /** @type {Letter[][]} */
  const groups = [];
  letters.forEach((letter, at) => {
    const before = letters[at - 1];
    const isNew =
      !before ||
      before.offset + before.text.length < letter.offset ||
      (BREAKS_AFTER.test(before.text) && /\p{L}/u.test(letter.text)) ||
      (starts.has(letter.offset) && /\p{L}/u.test(before.text)) ||
      isLineBreak(before.box, letter.box);
    if (isNew) groups.push([]);
    groups[groups.length - 1].push(letter);
  });
  return groups;
}

/**
 * Whether a letter comes straight before a text node, across inline markup.
 * @param {any} node
 * @param {HTMLElement} root
 * @returns {boolean}
 */
function followsText(node, root) {
  const before = node.previousSibling;
  if (!before)
    return node.parentNode !== root && isInline(node.parentNode) && followsText(node.parentNode, root);
  if (before.nodeType === 8) return followsText(before, root);
  const last = before.textContent.slice(-1);
  return (before.nodeType === 3 || isInline(before)) && !isGap(last) && !BREAKS_AFTER.test(last);
}

/**
 * An underline does not reach into an inline block, so it is handed down.
 * @param {Text} node
 * @param {HTMLElement} root
 */
function decorationOf(node, root) {
  for (let outer = parentOf(node); outer; outer = parentOf(outer)) {
    const { textDecorationLine, textDecorationStyle, textDecorationColor } = getComputedStyle(outer);
    if (textDecorationLine !== "none")
      return outer === node.parentNode
        ? "inherit"
        : `${textDecorationLine} ${textDecorationStyle} ${textDecorationColor}`;
    if (outer.contains(root) && !isInline(outer)) break;
  }
  return "";
}

/**
 * A box has no direction of its own, so a word that runs against its paragraph is given one.
 * @param {HTMLElement} word
 * @param {string} text
 * @param {string} paragraph
 * @param {boolean} isWhole
 */
function directed(word, text, paragraph, isWhole) {
  const [first = ""] = /\p{L}/u.exec(text) ?? [];
  const own = RIGHT_TO_LEFT.test(first) ? "rtl" : first ? "ltr" : paragraph;
  // Digits run from left to right in any script, but do not turn the words around them.
  word.style.direction = isWhole ? paragraph : !first && /\d/.test(text) ? "ltr" : own;
  if (own === paragraph) return word;
  const embedding = made("text", { direction: own, unicodeBidi: "embed", textDecoration: "inherit" });
  embedding.append(word);
  return embedding;
}
