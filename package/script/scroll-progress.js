// How far along scrolling is, from 0 to 1, as CSS's scroll and view timelines measure it.

/** @typedef {keyof typeof RANGES} Range */

/**
 * Where an element's top is in the view when each range starts and ends.
 * @satisfies {Record<string, (view: number, height: number) => number[]>}
 */
export const RANGES = {
  cover: (view, height) => [view, -height],
  contain: (view, height) => [Math.max(view - height, 0), Math.min(view - height, 0)],
  entry: (view, height) => [view, Math.max(view - height, 0)],
  exit: (view, height) => [Math.min(view - height, 0), -height],
};

/**
 * The elements around one, innermost first, through slots and shadow roots, and without the page's own.
 * @param {any} element
 * @returns {Element[]}
 */
export function ancestorsOf(element) {
  const { body, documentElement } = element.ownerDocument;
  const parent = element.assignedSlot ?? element.parentElement ?? element.parentNode?.host;
  return parent && parent !== body && parent !== documentElement ? [parent, ...ancestorsOf(parent)] : [];
}

/**
 * Whether a visitor can scroll it. Hiding one axis makes the other `auto`, though it may never overflow.
 * @param {Element} element
 */
export function isScroller(element) {
  const { overflowX, overflowY } = getComputedStyle(element);
  const [across, down] = [overflowX, overflowY].map((overflow) => /auto|scroll/.test(overflow));
  return (
    (across && down) ||
    (down && element.scrollHeight > element.clientHeight) ||
    (across && element.scrollWidth > element.clientWidth)
  );
}

/**
 * What scrolls an element up and down, innermost first, apart from the window.
 * @param {Element} element
 */
export function scrollersAround(element) {
  const { body, documentElement } = element.ownerDocument;
  // The window takes over the body's overflow, unless the root has one of its own.
  const page = getComputedStyle(documentElement).overflow === "visible" ? [] : [body];
  return [...ancestorsOf(element), ...page].filter(
    (it) => it.scrollHeight > it.clientHeight && isScroller(it) && !isWrapper(it),
  );
}

/**
 * One that hides what overflows a long page's sides. It can scroll only while something moves past its foot.
 * @param {Element} element
 */
const isWrapper = (element) =>
  element.clientHeight > innerHeight && getComputedStyle(element).overflowX === "hidden";

/**
 * A reversed or right-to-left scroller counts down from 0.
 * @param {Element} scroller
 */
export function scrolledShare({
  scrollTop,
  scrollLeft,
  scrollHeight,
  scrollWidth,
  clientHeight,
  clientWidth,
}) {
  const [down, across] = [scrollHeight - clientHeight, scrollWidth - clientWidth];
  return down > 0 ? Math.abs(scrollTop) / down : across > 0 ? Math.abs(scrollLeft) / across : 0;
}

/**
 * How far an element has passed through the nearest thing that scrolls it up and down.
 * @param {Element} element
 * @param {Range} range
 */
export function passedShare(element, range) {
  const page = element.ownerDocument;
  const scroller = scrollersAround(element).find((it) => it !== element);
  const view = (scroller ?? page.scrollingElement ?? page.documentElement).clientHeight;
  const { top, height } = placeOf(element, scroller);
  const [start, end] = RANGES[range](view, height);
  return start === end ? Number(top <= end) : (start - top) / (start - end);
}

/**
 * Where it lies in the view. Transforms do not count, or a show would move what it follows.
 * @param {any} element
 * @param {Element | undefined} scroller
 */
function placeOf(element, scroller) {
  if (element.offsetTop === undefined) {
    const { top, height } = element.getBoundingClientRect();
    return { top: top - (scroller ? scroller.getBoundingClientRect().top + scroller.clientTop : 0), height };
  }
  const viewTop = scroller ? laidOutTop(scroller) + scroller.clientTop + scroller.scrollTop : 0;
  return { top: laidOutTop(element) - viewTop, height: element.offsetHeight };
}

/**
 * From the top of the window, as if nothing but the page had scrolled.
 * @param {any} element
 * @returns {number}
 */
function laidOutTop({ offsetTop, offsetParent: parent, ownerDocument: page }) {
  if (!parent) return offsetTop;
  if (parent !== page.body) return offsetTop + parent.clientTop + laidOutTop(parent);
  // Offsets count from the top of the page unless the body is positioned.
  const isStatic = getComputedStyle(parent).position === "static";
  return offsetTop + (isStatic ? -page.defaultView.scrollY : parent.getBoundingClientRect().top);
}
