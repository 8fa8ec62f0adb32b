// How far something has been scrolled, measured only when the layout is up to date.
import { demand } from "./checks.js";
import { startFrames, stopFrames } from "./frames.js";

/**
 * Follows the page; an element that scrolls; or any other element as it passes through the window.
 * @param {any} given
 * @param {(progress: number) => void} onprogress
 * @returns {() => void} Stops.
 */
export function followScroll(given, onprogress) {
  const found = typeof given === "string" ? document.querySelector(given) : given;
  const isWindow = found === undefined || found?.window === found || found?.nodeType === 9;
  demand(
    found !== null && (isWindow || found.nodeType === 1),
    "what to follow",
    "an element of the page",
    given,
  );
  const page = found?.ownerDocument ?? found?.document ?? found ?? document;
  const view = page.defaultView;
  const root = page.scrollingElement ?? page.documentElement;
  const element = isWindow || found === page.body || found === page.documentElement ? root : found;
  const scrolls =
    element === root ||
    /auto|scroll/.test(view.getComputedStyle(element).overflow) ||
    (view.getComputedStyle(element).overflow === "hidden" && element.scrollHeight > element.clientHeight);
  const watched = scrolls && element !== root ? element : page.body;

  function measure() {
    if (!scrolls) {
      const { top, height } = element.getBoundingClientRect();
      return (view.innerHeight - top) / (view.innerHeight + height);
    }
    const [down, across] = [
      element.scrollHeight - element.clientHeight,
      element.scrollWidth - element.clientWidth,
    ];
    return down > 0 ? element.scrollTop / down : across > 0 ? Math.abs(element.scrollLeft) / across : 0;
  }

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
  const options = { capture: true, passive: true, signal: listening.signal };
  (scrolls && element !== root ? element : page).addEventListener("scroll", onscroll, options);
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
