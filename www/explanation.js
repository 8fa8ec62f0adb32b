// The words around a scene: its title, its summary and "How it works".
import { byId, html } from "./dom.js";

/** Splits Rust into plain text, comments and keywords, in that order. */
const TOKENS =
  /(\/\/.*)|\b(async|await|break|const|else|fn|for|if|in|let|loop|match|move|mut|pub|return|while)\b/;
const TOKEN_CLASSES = [undefined, "comment", "keyword"];

/** @param {import("../pkg/gasket_motion.js").SceneInfo} scene */
export function showExplanation(scene) {
  document.title = `${scene.title} · gasket-motion`;
  byId("title", HTMLElement).textContent = scene.title;
  byId("summary", HTMLElement).textContent = scene.summary;
  byId("scene", HTMLElement).setAttribute("aria-label", scene.summary);
  byId("gesture-hint", HTMLElement).textContent = scene.gestureHint;
  byId("explanation", HTMLElement).textContent = scene.explanation;
  const tokens = unindented(scene.source)
    .split(TOKENS)
    .flatMap((text, index) => (text ? [html("span", { class: TOKEN_CLASSES[index % 3] }, text)] : []));
  byId("source", HTMLElement).replaceChildren(...tokens);
  byId("how", HTMLElement).hidden = false;
}

/** @param {string} source */
function unindented(source) {
  const lines = source.split(/\r?\n/);
  const indent = Math.min(...lines.map((line) => line.search(/\S/)).filter((column) => column >= 0));
  return lines
    .map((line) => line.slice(indent))
    .join("\n")
    .trim();
}
