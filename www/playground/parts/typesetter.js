// Sets TeX with MathJax. It runs outside the sandbox, and is loaded only by a script that has a formula.
import { MathJaxTexFont } from "@mathjax/mathjax-tex-font/js/svg.js";
import { liteAdaptor } from "@mathjax/src/js/adaptors/liteAdaptor.js";
import { RegisterHTMLHandler } from "@mathjax/src/js/handlers/html.js";
import { TeX } from "@mathjax/src/js/input/tex.js";
import "@mathjax/src/js/input/tex/ams/AmsConfiguration.js";
import "@mathjax/src/js/input/tex/amscd/AmsCdConfiguration.js";
import "@mathjax/src/js/input/tex/base/BaseConfiguration.js";
import "@mathjax/src/js/input/tex/boldsymbol/BoldsymbolConfiguration.js";
import "@mathjax/src/js/input/tex/braket/BraketConfiguration.js";
import "@mathjax/src/js/input/tex/cancel/CancelConfiguration.js";
import "@mathjax/src/js/input/tex/color/ColorConfiguration.js";
import "@mathjax/src/js/input/tex/mathtools/MathtoolsConfiguration.js";
import "@mathjax/src/js/input/tex/newcommand/NewcommandConfiguration.js";
import "@mathjax/src/js/input/tex/textmacros/TextMacrosConfiguration.js";
import { mathjax } from "@mathjax/src/js/mathjax.js";
import { SVG } from "@mathjax/src/js/output/svg.js";
import { spoken } from "./spoken.js";
import { symbolsOf } from "./symbols.js";

/**
 * @typedef {object} Formula Its ink is centred on the origin, and y points down.
 * @property {import("./symbols.js").Sign[]} symbols In the order in which they are written.
 * @property {number} width
 * @property {number} baseline Its y.
 * @property {string} spoken For screen readers.
 */

const PACKAGES = "base ams amscd boldsymbol braket cancel color mathtools newcommand textmacros".split(" ");
/** With these two, a character that the font lacks is measured at the formula's own size. */
const EM = 16;
const EX = 0.442 * EM;

RegisterHTMLHandler(liteAdaptor());
const output = new SVG({ fontData: MathJaxTexFont, fontCache: "none", linebreaks: { inline: false } });

/**
 * @param {string} tex
 * @param {number} size Of an em.
 * @param {boolean} isInline Whether sums and fractions are set small, as in a line of text.
 * @returns {Formula}
 */
export function typeset(tex, size, isInline) {
  // A new reader each time, so that no formula sees the macros and labels of another.
  const input = new TeX({
    packages: PACKAGES,
    formatError(/** @type {unknown} */ _, /** @type {{ message: string }} */ error) {
      throw new Error(`in this TeX: ${error.message}`);
    },
  });
  let words = "";
  input.postFilters.add((/** @type {any} */ { data: { root } }) => {
    words = spoken(root);
    prepare(root);
  });
  const page = mathjax.document("", { InputJax: input, OutputJax: output });
  const container = page.convert(completed(tex), { display: !isInline, em: EM, ex: EX, containerWidth: EM });
  return { ...symbolsOf(container.children[0], size), spoken: words };
}

/**
 * Dollar signs around the whole are dropped, and rows with an & outside any environment are aligned at it.
 * @param {string} tex
 */
function completed(tex) {
  const bare = tex.replace(/^\s*(\$\$?)([^$]+)\1\s*$/, "$2");
  const isAligned = /(?<!\\)&/.test(bare.replace(/\\begin\b.*\\end\b/s, ""));
  return isAligned ? `\\begin{align*}${bare}\n\\end{align*}` : bare;
}

/** @param {any} root A formula as MathML. */
function prepare(root) {
  // An operator that is stretched is drawn in pieces, which do not say what they are part of.
  root.walkTree((/** @type {any} */ node) => {
    if (node.isKind("mo")) node.attributes.set("data-operator", node.getText());
  });
  // A table that stands alone would leave it to a browser to place its tags.
  const [row] = root.childNodes;
  const box = root.factory.create("mpadded", {}, row.childNodes);
  row.setChildren([box]);
  root.setInheritedAttributes({}, root.attributes.get("display") === "block", 0, false);
}
