// The words around a scene: its title, its summary and "How it works".
import { hostOf } from "../package/shared/host.js";
import { byId, html, setAttributes, setText } from "./dom.js";
import { EXAMPLE_LINKS } from "./pages.js";

/** @import { SceneInfo } from "../pkg/gasket_motion.js" */
/** @import { Showing, Widget } from "./showing.js" */

/** Splits Rust into plain text, comments and keywords, in that order. */
const TOKENS =
  /(\/\/.*)|\b(async|await|break|const|else|fn|for|if|in|let|loop|match|move|mut|pub|return|while)\b/;
const TOKEN_CLASSES = [undefined, "comment", "keyword"];

let listed = "";

/**
 * @param {Showing} showing
 * @returns {Widget}
 */
export function mountExplanation(showing) {
  const host = hostOf(showing.player);
  const show = () => showExplanation(showing.scene);
  host.on("content", show, showing.signal);
  show();
  // How a picture can be touched may depend on its mode.
  return { update: () => setText(byId("gesture-hint", HTMLElement), host.gestureHint ?? "") };
}

/** @param {Partial<SceneInfo>} scene */
export function showExplanation({ name, title, summary = "", explanation = "", source = "" }) {
  const pageTitle = `${title} · gasket-motion`;
  if (document.title !== pageTitle) document.title = pageTitle;
  setText(byId("title", HTMLElement), title ?? "");
  setText(byId("summary", HTMLElement), summary);
  setAttributes(byId("scene", HTMLElement), { "aria-label": summary || "The scene" });
  setText(byId("explanation", HTMLElement), explanation);
  const example = EXAMPLE_LINKS[name ?? ""];
  setAttributes(byId("example", HTMLElement), { href: example, hidden: !example });
  byId("how", HTMLElement).hidden = source === "";
  if (source !== listed) byId("source", HTMLElement).replaceChildren(...unindented(source).map(listLine));
  listed = source;
}

/** The listing's lines, for a panel to mark. */
export function sourceLines() {
  return [...byId("source", HTMLElement).children];
}

/** @param {string} line */
function listLine(line) {
  const tokens = line
    .split(TOKENS)
    .flatMap((text, index) => (text ? [html("span", { class: TOKEN_CLASSES[index % 3] }, text)] : []));
  return html("span", { class: "line" }, ...tokens, "\n");
}

/** @param {string} source */
function unindented(source) {
  const lines = source.replace(/^\s*\n|\s+$/g, "").split(/\r?\n/);
  const indent = Math.min(...lines.map((line) => line.search(/\S/)).filter((column) => column >= 0));
  return lines.map((line) => line.slice(indent));
}
