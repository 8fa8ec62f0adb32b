// What the cases in this folder share. They run in the browser, and throw to fail.
import { record } from "../../../pkg/script.js";

export * from "../../../pkg/script.js";

export const linear = (duration = 1) => ({ duration, ease: "linear" });

/** Replaces the page, and gives the element whose id is `it`. */
export function put(markup, css = "") {
  const page = `<style>${css}</style><div class="parent">${markup}</div>`;
  document.body.replaceChildren(document.createRange().createContextualFragment(page));
  return document.querySelector("#it");
}

export const drawing = (markup, css) => put(`<svg width="400" height="400">${markup}</svg>`, css);

export function boxOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x, y, width, height];
}

export const styleOf = (element, name) => getComputedStyle(element).getPropertyValue(name);

export const numbersIn = (text) => (`${text}`.match(/-?\d*\.?\d+(e[-+]?\d+)?/g) ?? []).map(Number);

/** Records a script, and shows it at a time. */
export async function shownAt(time, script) {
  const show = await record(script);
  show.seek(time);
  return show;
}

/** Shows a linear move of one second at a time. */
export const moved = (target, values, time = 0.5) =>
  shownAt(time, (stage) => stage.to(target, values, linear()));

export async function waitFor(condition) {
  for (let tries = 0; !condition() && tries < 600; tries++) await new Promise(requestAnimationFrame);
}

export function equal(found, wanted, what = "") {
  const [ours, theirs] = [found, wanted].map((value) => JSON.stringify(value));
  if (ours !== theirs) throw new Error(`${what} ${ours} is not ${theirs}`);
}

/** Compares the numbers in lists or texts. */
export function near(found, wanted, tolerance = 0.02, what = "") {
  const [ours, theirs] = [found, wanted].map((value) => numbersIn([value].flat(9).join(" ")));
  if (ours.length !== theirs.length || !ours.every((one, at) => Math.abs(one - theirs[at]) <= tolerance))
    throw new Error(
      `${what} ${JSON.stringify(found)} is not within ${tolerance} of ${JSON.stringify(wanted)}`,
    );
}

/** A colour's sRGB bytes, and its alpha out of 255. */
export function bytesOf(color) {
  const context = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  context.fillStyle = color;
  context.fillRect(0, 0, 1, 1);
  return [...context.getImageData(0, 0, 1, 1).data];
}
