// A formula as one line of plain text, which a screen reader can say: "x^2 + (a + b)/2".

/** Relations and the signs of a sum, which read better with room around them. */
const SPACED = /^[=≠<>≤≥≈≡∼+−±×⋅→⇒⇔∈⊂⊆∪∩]$/;
const INVISIBLE = /[\u2061-\u2064]/g;

/** @param {string} text */
const grouped = (text) =>
  /^(.|[\p{L}\p{N}.]*|\([^()]*\))$/u.test(text.trim()) ? text.trim() : `(${text.trim()})`;
/** @type {(mark: string, text: string) => string} */
const script = (mark, text) => (/^[′″‴]+$/.test(text) ? text : mark + grouped(text));

/** @type {Record<string, (parts: string[]) => string>} */
const FORMS = {
  mfrac: ([over, under]) => ` ${grouped(over)}/${grouped(under)} `,
  msqrt: (parts) => `√${grouped(parts.join(""))}`,
  mroot: ([base, index]) => `${grouped(base)}^(1/${grouped(index)})`,
  msup: ([base, over]) => base + script("^", over),
  msub: ([base, under]) => base + script("_", under),
  msubsup: ([base, under, over]) => `${base}${script("_", under)}${script("^", over)} `,
  mover: ([base, over]) => base + script("^", over),
  munder: ([base, under]) => `${base}${script("_", under)} `,
  munderover: (parts) => FORMS.msubsup(parts),
  mtable: (rows) => rows.join("; "),
  mtr: (cells) => cells.join(" "),
  mlabeledtr: ([tag, ...cells]) => [...cells, tag].join(" "),
  mspace: () => " ",
  mphantom: () => "",
};

/**
 * @param {any} node
 * @returns {string}
 */
function linear(node) {
  if (node.isToken && node.kind !== "mspace") {
    const text = node.getText().replace(INVISIBLE, " ");
    return SPACED.test(text) ? ` ${text} ` : text;
  }
  const parts = node.childNodes.map((/** @type {any} */ child) => (child ? linear(child) : ""));
  return FORMS[node.kind]?.(parts) ?? parts.join("");
}

/** @param {any} root MathJax's MathML. */
export const spoken = (root) => linear(root).replace(/\s+/g, " ").trim();
