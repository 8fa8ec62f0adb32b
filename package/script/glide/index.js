// Moves elements from where they were laid out before a change to where they are after it.
import { animate } from "../animate.js";
import { demand, onlyOptions } from "../checks.js";
import { findTargets } from "../host.js";
import { ancestorsOf } from "../scroll-progress.js";
import { Glider, gliders } from "./glider.js";
import { ghostOf, hideGhosts, leaveGhost, leavingTargets, showGhosts } from "./ghosts.js";
import { boxOf, sizeOf } from "./space.js";

/** @typedef {import("../index.js").Animation} Animation */
/** @typedef {import("./ghosts.js").Sighting} Sighting */

const OPTIONS = ["duration", "ease", "delay", "stagger", "spring", "essential", "onchange"];

/** @type {typeof import("../index.js").glide} */
export function glide(targets, change, options = {}) {
  demand(typeof change === "function", "the change", "a function", change);
  onlyOptions("glide", options, OPTIONS);
  // Bad options are refused before anything changes.
  const { onchange = () => {}, ...timing } = options;
  demand(typeof onchange === "function", "onchange", "a function", onchange);
  animate(/** @type {Element[]} */ ([]), {}, timing);

  const before = sightings(targets);
  hideGhosts();
  /** @type {any} */
  let changing;
  try {
    changing = change();
  } finally {
    if (typeof changing?.then !== "function") showGhosts();
  }
  const begin = () => play(prepare(before, elementsOf(targets)), options);
  return typeof changing?.then === "function"
    ? later(Promise.resolve(changing).finally(showGhosts), begin)
    : begin();
}

/**
 * @param {unknown} targets
 * @returns {HTMLElement[]}
 */
function elementsOf(targets) {
  hideGhosts();
  try {
    // A list may well be empty before a change or after it, so that is no cause for a warning.
    const found = findTargets(typeof targets === "string" ? document.querySelectorAll(targets) : targets);
    for (const target of found) demand(target.nodeType === 1, "a target of glide", "an element", target);
    return found;
  } finally {
    showGhosts();
  }
}

/** @param {unknown} targets */
function sightings(targets) {
  /** @type {Map<HTMLElement, Sighting>} */
  const seen = new Map();
  for (const element of [...elementsOf(targets), ...leavingTargets()]) {
    const shown = boxOf(element) ? element : ghostOf(element);
    const box = shown && boxOf(shown);
    if (!box) continue;
    const presence = gliders.get(shown)?.presence ?? 1;
    seen.set(element, {
      box,
      size: sizeOf(shown, box),
      columns:
        shown instanceof HTMLTableRowElement ? Array.from(shown.cells, (cell) => cell.offsetWidth) : [],
      presence,
      display: getComputedStyle(shown).display,
      parent: shown.parentNode,
    });
  }
  return seen;
}

/**
 * Puts each target back where it was seen, and gives those that have some way to go.
 * @param {Map<HTMLElement, Sighting>} before
 * @param {HTMLElement[]} after
 */
function prepare(before, after) {
  const all = [...new Set([...after, ...before.keys()])];
  for (const element of all) gliders.get(element)?.suspend();
  const shown = new Set(all.filter(boxOf));
  const gone = [...before].filter(([element]) => !shown.has(element));
  const goneById = new Map(gone.map(([element, seen]) => [element.id, seen]));
  for (const ghost of [...shown].map(ghostOf)) if (ghost) gliders.get(ghost)?.release();

  /** @type {Glider[]} */
  const moving = [];
  for (const element of shown) {
    // A page that draws its list anew makes new elements, which are known by their ids.
    const seen = before.get(element) ?? (element.id ? goneById.get(element.id) : undefined);
    moving.push((gliders.get(element) ?? new Glider(element)).aim(seen?.box, seen?.presence ?? 0, 1));
  }
  const ids = new Set([...shown].map(({ id }) => id));
  for (const [element, seen] of gone) {
    gliders.get(element)?.release();
    if (ghostOf(element) || (element.id && ids.has(element.id))) continue;
    const ghost = leaveGhost(element, seen);
    if (ghost) moving.push(new Glider(ghost.element, ghost.remove).aim(seen.box, seen.presence, 0));
  }
  for (const level of levelsOf(moving)) Glider.rewind(level);
  for (const glider of moving) if (glider.isAtRest) glider.release();
  return moving.filter((glider) => !glider.isAtRest);
}

/**
 * A target inside another is carried along by it, so the outer ones are placed first.
 * @param {Glider[]} moving
 */
function levelsOf(moving) {
  /** @type {Set<Element>} */
  const elements = new Set(moving.map(({ element }) => element));
  /** @type {Glider[][]} */
  const levels = [];
  for (const glider of moving)
    (levels[ancestorsOf(glider.element).filter((outer) => elements.has(outer)).length] ??= []).push(glider);
  return levels;
}

/**
 * @param {Glider[]} moving
 * @param {import("../index.js").GlideOptions} options
 * @returns {Animation}
 */
function play(moving, { delay, onchange, ...options }) {
  for (const glider of moving) glider.company = moving;
  const own = () => moving.filter((glider) => glider.company === moving);
  const values = Object.fromEntries(
    Object.keys(moving[0]?.goal ?? {}).map((name) => [
      name,
      (/** @type {number} */ index) => moving[index].destination[name],
    ]),
  );
  const animation = animate(
    moving.map(({ state }) => state),
    values,
    {
      ...options,
      delay: typeof delay === "function" ? (index) => delay(index, moving[index].element) : delay,
      onchange() {
        for (const glider of own()) glider.draw();
        onchange?.();
      },
    },
  );
  function stop() {
    animation.stop();
    for (const glider of own()) glider.release();
  }
  animation.finished.then(stop);
  return { finished: animation.finished, stop, revert: stop };
}

/**
 * An animation that begins once a promise has settled.
 * @param {Promise<unknown>} promise
 * @param {() => Animation} begin
 * @returns {Animation}
 */
function later(promise, begin) {
  /** @type {Animation | undefined} */
  let animation;
  let isStopped = false;
  function stop() {
    isStopped = true;
    animation?.stop();
  }
  const finished = promise.then(() => (isStopped ? "cancelled" : (animation = begin()).finished));
  return { finished, stop, revert: stop };
}
