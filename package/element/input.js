// Shares the keys, the wheel and the fingers between an element and the page around it.

/** The keys that each control uses. None takes PageUp and PageDown, which are what a clicker sends. */
const USED_KEYS = Object.entries({
  "[type=text], select": /^(?!Page)/,
  "[type=range]": /^( |Arrow.*|Home|End)$/,
  "button, input": /^( |Enter)$/,
});
/** What a slide show reads a swipe from. */
const MOVES = ["pointermove", "touchmove"];

/** @param {Event} event */
const stop = (event) => event.stopPropagation();

/**
 * Keeps what the controls use from reaching the page, where a slide show would act on it too.
 * @param {HTMLElement} frame
 * @param {HTMLElement[]} rows Those that hold sliders.
 */
export function keepOwnInput(frame, rows) {
  /** @param {KeyboardEvent} event */
  const keep = (event) => {
    const control = /** @type {Element} */ (event.composedPath()[0]);
    const used = USED_KEYS.find(([selector]) => control.matches(selector))?.[1];
    const isOurs = frame.contains(/** @type {Node} */ (event.target));
    if (isOurs && used?.test(event.key) && !(event.altKey || event.ctrlKey || event.metaKey)) stop(event);
  };
  for (const type of /** @type {const} */ (["keydown", "keyup"])) frame.addEventListener(type, keep);
  for (const row of rows) for (const type of MOVES) row.addEventListener(type, stop, { passive: true });
}

/**
 * A visitor who is only scrolling past should not zoom or turn the scene. So the wheel is the page's
 * until the picture is pressed, and a finger is the page's until the picture is tapped.
 * @param {HTMLElement} stage
 * @param {(takesTouch: boolean) => void} onChange
 * @param {AbortSignal} signal
 */
export function passGesturesUntilPressed(stage, onChange, signal) {
  const options = { signal, passive: true };
  let [pressed, tapped] = [false, false];
  /** @param {boolean} value */
  const setTapped = (value) => {
    if (value !== tapped) onChange((tapped = value));
  };

  stage.addEventListener("pointerdown", () => (pressed = true), options);
  stage.addEventListener("pointerleave", () => (pressed = false), options);
  stage.addEventListener("wheel", (event) => pressed || event.ctrlKey || stop(event), {
    ...options,
    capture: true,
  });

  // A finger that scrolls is cancelled, so one that is lifted has tapped.
  stage.addEventListener("pointerup", (event) => event.pointerType === "mouse" || setTapped(true), options);
  stage.ownerDocument.addEventListener(
    "pointerdown",
    (event) => event.composedPath().includes(stage) || setTapped(false),
    { ...options, capture: true },
  );
  for (const type of MOVES) stage.addEventListener(type, (event) => tapped && stop(event), options);
}
