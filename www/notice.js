// The page's two places for bad news: a notice above the lab, and a curtain over the scene.
import { byId, html } from "./dom.js";
import { sentenceOf } from "./message.js";

/** A link can hold any number of mistakes. */
const MAX_LINES = 5;

const notice = byId("notice", HTMLElement);
byId("notice-close", HTMLButtonElement).onclick = () => showNotice([]);

/** @param {string[]} lines None hides the notice. */
export function showNotice(lines) {
  const shown = lines.slice(0, MAX_LINES);
  if (lines.length > MAX_LINES) shown.push(`And ${lines.length - MAX_LINES} more.`);
  notice.hidden = lines.length === 0;
  byId("notice-text", HTMLElement).replaceChildren(...shown.map((line) => html("p", {}, line)));
}

/** @type {import("./internal.js").Attempt} */
export function attempt(action) {
  try {
    action();
  } catch (error) {
    showNotice([sentenceOf(error)]);
  }
}

/**
 * Covers the scene with a failure and turns its controls off.
 * @param {unknown} error
 */
export function showFailure(error) {
  drawCurtain(`The scene cannot be shown: ${sentenceOf(error)}`);
}

export function showLoading() {
  drawCurtain("Loading…");
}

/** @param {string} text */
function drawCurtain(text) {
  byId("curtain-text", HTMLElement).textContent = text;
  byId("controls", HTMLElement).replaceChildren();
  byId("animate", HTMLInputElement).checked = false;
  setWorking(false);
}

/** @param {boolean} working */
export function setWorking(working) {
  byId("curtain", HTMLElement).hidden = working;
  byId("animate", HTMLInputElement).disabled = !working;
  for (const id of ["transport", "controls", "actions"]) byId(id, HTMLFieldSetElement).disabled = !working;
}
