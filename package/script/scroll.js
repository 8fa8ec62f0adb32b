// Follows scrolling, and measures only when the layout is up to date.
import { demand, onlyOptions } from "./checks.js";
import { startFrames, stopFrames } from "./frames.js";
import {
  RANGES,
  ancestorsOf,
  isScroller,
  passedShare,
  scrolledShare,
  scrollersAround,
} from "./scroll-progress.js";

/** @typedef {{ element: Element, measure: () => number }} ScrollSource */

/**
 * The page; an element that scrolls; or any other element as it passes through the view.
 * @param {any} given
 * @param {any} options
 * @returns {ScrollSource}
 */
export function scrollSource(given, options = {}) {
  onlyOptions("scroll", options, ["range"]);
  const { range } = options;
  const isRange = range === undefined || Object.hasOwn(RANGES, range);
  demand(isRange, "range", '"cover", "contain", "entry" or "exit"', range);
  const found = typeof given === "string" ? document.querySelector(given) : given;
  const isWindow = found === undefined || found?.window === found || found?.nodeType === 9;
  demand(
    found !== null && (isWindow || found.nodeType === 1),
    "what to follow",
    "an element of the page",
    given,
  );
  const page = found?.ownerDocument ?? found?.document ?? found ?? document;
  if (isWindow || found === page.body || found === page.documentElement) {
    if (range) throw new TypeError("a range is of an element's way through the view, so name an element");
    return {
      element: page.body,
      measure: () =>
        scrolledShare(scrollersAround(page.body)[0] ?? page.scrollingElement ?? page.documentElement),
    };
  }
  // One that hides its overflow counts as a scroller from when a script has scrolled it.
  let scrolls = false;
  function measure() {
    scrolls ||= !range && (isScroller(found) || found.scrollTop !== 0 || found.scrollLeft !== 0);
    return scrolls ? scrolledShare(found) : passedShare(found, range ?? "cover");
  }
  return { element: found, measure };
}

/**
 * @param {ScrollSource} source
 * @param {(progress: number) => void} onprogress
 * @returns {() => void} Stops.
 */
export function followScroll({ element, measure }, onprogress) {
  const page = element.ownerDocument;
  const view = /** @type {Window} */ (page.defaultView);
  const chain = [element, ...ancestorsOf(element)];
  /** Whatever changes in here may change the progress. */
  const watched = chain.find(isScroller) ?? page.body;

  let progress = measure();
  let timer = 0;
  function report() {
    stopFrames(report);
    onprogress(Math.min(1, Math.max(0, progress)));
  }
  /** @param {() => void} schedule Writing waits, so that every show measures before any writes. */
  function remeasure(schedule) {
    const before = progress;
    progress = measure();
    if (progress !== before) schedule();
  }
  const onscroll = () => remeasure(() => startFrames(report));
  const sizes = new ResizeObserver(() => remeasure(() => (timer = view.setTimeout(report))));
  // Observing again gives a callback after the next layout, whatever has changed.
  const observe = (/** @type {Iterable<Node>} */ nodes) => {
    for (const node of /** @type {Iterable<Element>} */ (nodes)) {
      if (node.nodeType !== 1) continue;
      sizes.unobserve(node);
      sizes.observe(node);
    }
  };
  const changes = new MutationObserver((records) => {
    for (const { target, addedNodes, removedNodes } of records) {
      if (target !== watched) continue;
      for (const node of removedNodes)
        if (node.nodeType === 1) sizes.unobserve(/** @type {Element} */ (node));
      observe([...addedNodes].filter((node) => node.parentNode === watched));
    }
    observe([watched]);
  });
  observe([watched, element, ...watched.children]);
  changes.observe(watched, { subtree: true, childList: true, attributes: true, characterData: true });
  const listening = new AbortController();
  const options = { passive: true, signal: listening.signal };
  for (const target of [...chain, page.body, page]) target.addEventListener("scroll", onscroll, options);
  view.addEventListener("resize", onscroll, options);
  report();

  return () => {
    listening.abort();
    sizes.disconnect();
    changes.disconnect();
    view.clearTimeout(timer);
    stopFrames(report);
  };
}
