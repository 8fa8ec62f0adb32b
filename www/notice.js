// The page's two places for bad news: a notice that stays in view, and a curtain over the scene.
import { sentenceOf } from "../package/shared/message.js";
import { byId, html } from "./dom.js";

/** A link can hold any number of mistakes. */
const MAX_LINES = 5;

/** @type {string[]} */
let current = [];

const notice = byId("notice", HTMLElement);
byId("notice-close", HTMLButtonElement).onclick = () => showNotice([]);
new ResizeObserver(() => {
  document.documentElement.style.setProperty("--notice-height", `${notice.offsetHeight}px`);
}).observe(notice);

/**
 * @param {string[]} lines None hides the notice.
 * @param {object} [options]
 * @param {() => unknown} [options.retry] Offered as a button.
 * @param {AbortSignal} [options.until] Aborts when the cause has gone, and the notice goes with it.
 * @returns {() => void} Takes this notice away, if it is still showing.
 */
export function showNotice(lines, { retry, until } = {}) {
  current = lines;
  const shown = lines.slice(0, MAX_LINES);
  if (lines.length > MAX_LINES) shown.push(`And ${lines.length - MAX_LINES} more.`);
  notice.hidden = lines.length === 0;
  byId("notice-text", HTMLElement).replaceChildren(...shown.map((line) => html("p", {}, line)));
  offer("notice-retry", retry && (() => (showNotice([]), retry())));
  const withdraw = () => void (current === lines && showNotice([]));
  until?.addEventListener("abort", withdraw);
  return withdraw;
}

/** @type {import("./showing.js").Attempt} */
export function attempt(action) {
  try {
    action();
  } catch (error) {
    showNotice([sentenceOf(error)]);
  }
}

/**
 * Covers the scene with a failure and turns its controls off. The address has the visitor's
 * settings, so a reload loses none.
 * @param {unknown} error
 */
export function showFailure(error) {
  drawCurtain(`The scene cannot be shown: ${sentenceOf(error)}`, () => location.reload());
}

export function showLoading() {
  drawCurtain("Loading…");
}

/**
 * @param {string} text
 * @param {() => unknown} [retry]
 */
export function drawCurtain(text, retry) {
  byId("curtain-text", HTMLElement).textContent = text;
  byId("animate", HTMLInputElement).checked = false;
  offer("curtain-retry", retry);
  setWorking(false);
}

/** @param {boolean} working */
export function setWorking(working) {
  byId("curtain", HTMLElement).hidden = working;
  byId("animate", HTMLInputElement).disabled = !working;
  for (const id of ["transport", "controls", "actions"]) byId(id, HTMLFieldSetElement).disabled = !working;
}

/**
 * @param {string} id A button's.
 * @param {(() => unknown) | undefined} action Nothing hides the button.
 */
function offer(id, action) {
  Object.assign(byId(id, HTMLButtonElement), { hidden: !action, onclick: action && (() => void action()) });
}
