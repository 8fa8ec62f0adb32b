// The keys, clicks and swipes that go from step to step.

/** @typedef {(direction: "next" | "previous") => void} Go */

/** @type {Record<string, "next" | "previous" | undefined>} */
const KEYS = {
  PageDown: "next",
  ArrowRight: "next",
  ArrowDown: "next",
  " ": "next",
  PageUp: "previous",
  ArrowLeft: "previous",
  ArrowUp: "previous",
};
const TYPING_KEYS = [" ", "ArrowLeft", "ArrowRight"];
/** In CSS pixels: a pointer that moved less has tapped, and one that moved more sideways has swiped. */
const [TAP_REACH, SWIPE_REACH] = [12, 40];

/**
 * Takes the page's keys, wherever the focus is: a presenter who has just dragged a slider still wants
 * the clicker to work. Only a field being typed in, or a control reached with Tab, keeps the keys it needs.
 * @param {Window} window
 * @param {Go} go
 * @param {AbortSignal} signal
 */
export function takeKeys(window, go, signal) {
  const options = { capture: true, signal };
  let hasTabbed = false;

  /** @param {KeyboardEvent} event */
  const isControls = (event) => {
    const target = /** @type {Element} */ (event.composedPath()[0]);
    if (event.key.startsWith("Page") || !target.matches) return false;
    if (target.matches("textarea, [type=text]")) return TYPING_KEYS.includes(event.key);
    return (
      hasTabbed &&
      target.matches(event.key === " " ? "button, select, [type=checkbox]" : "select, [type=range]")
    );
  };
  /** @param {KeyboardEvent} event */
  const take = (event) => {
    hasTabbed ||= event.key === "Tab";
    const direction = event.key === " " && event.shiftKey ? "previous" : KEYS[event.key];
    if (!direction || event.altKey || event.ctrlKey || event.metaKey || isControls(event)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (event.type === "keydown" && !event.repeat) go(direction);
  };
  window.addEventListener("keydown", take, options);
  // Letting go of Space would press the button that has the focus.
  window.addEventListener("keyup", take, options);
  window.addEventListener("pointerdown", () => (hasTabbed = false), options);
}

/**
 * A click, a tap or a swipe to the left goes on, and a swipe to the right goes back.
 * @param {HTMLElement} surface
 * @param {Go} go
 */
export function takeTaps(surface, go) {
  /** @type {PointerEvent | undefined} */
  let press;
  surface.addEventListener("pointerdown", (event) => {
    // A second finger makes it a pinch.
    press = event.isPrimary && event.button === 0 ? event : undefined;
  });
  surface.addEventListener("pointerup", ({ pointerId, clientX, clientY }) => {
    if (press?.pointerId !== pointerId) return;
    const [across, down] = [clientX - press.clientX, clientY - press.clientY];
    press = undefined;
    if (Math.hypot(across, down) < TAP_REACH) go("next");
    else if (Math.abs(across) > Math.max(SWIPE_REACH, Math.abs(down))) go(across < 0 ? "next" : "previous");
  });
}
