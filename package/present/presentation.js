// Present: fills the screen with a player's picture, the script's controls and the step's name.
import barCss from "../shared/bar.css?inline";
import { iconButton, mountBar } from "../shared/bar.js";
import { createCaptionReader } from "../shared/captions.js";
import { html, setAttributes, setText } from "../shared/dom.js";
import { hostOf } from "../shared/host.js";
import { takeKeys, takeTaps } from "./clicker.js";
import css from "./presentation.css?inline";

/** @import { HostedPlayer } from "../shared/host-types.js" */
/** @import { Attempt } from "../shared/playback.js" */

const LEAVE = { label: "Stop presenting", icon: "m5 5 10 10M15 5 5 15" };
/** How long the transport stays after the pointer has stopped. */
const LINGER_MS = 2000;

/**
 * Presents until the visitor leaves or `signal` aborts. What it borrows is then put back.
 * @param {object} parts
 * @param {HostedPlayer} parts.player
 * @param {Element} parts.parent The borrowed elements stay in its tree, and keep their styles.
 * @param {HTMLElement} parts.picture
 * @param {HTMLElement} parts.controls
 * @param {Attempt} parts.attempt
 * @param {AbortSignal} parts.signal
 */
export function present({ player, parent, picture, controls, attempt, signal: outer }) {
  const { ownerDocument } = parent;
  const window = ownerDocument.defaultView ?? globalThis.window;
  const host = hostOf(player);
  const ending = new AbortController();
  const { signal } = ending;
  const leave = () => ending.abort();

  const surface = html("div", { class: "surface" }, html("slot", { name: "picture" }));
  const bar = html("div", { class: "bar" });
  const steps = createStepName(player, signal);
  const captions = createCaptionReader(player);
  const screen = html(
    "div",
    { class: "screen", tabindex: -1, autofocus: true },
    surface,
    html("div", { class: "foot" }, steps.element, bar, html("slot", { name: "controls" })),
    captions.element,
  );
  // A modal dialog covers the window even where the browser refuses the whole screen, as an iPhone's does.
  const dialog = html("dialog", { "aria-label": `Presenting ${host.scene.title}` }, screen);
  const holder = html("div", { class: "presentation" });
  const root = holder.attachShadow({ mode: "open" });
  root.append(dialog);
  parent.append(holder);
  const sheet = new window.CSSStyleSheet();
  sheet.replaceSync(barCss + css);
  root.adoptedStyleSheets = [sheet];
  const givingBack = [borrow(picture, holder, "picture"), borrow(controls, holder, "controls")];

  const widgets = [
    mountBar({ player, bar, extras: [iconButton(LEAVE, leave)], attempt, signal }),
    steps,
    captions,
  ];
  const update = () => widgets.forEach((widget) => widget.update());
  host.on("change", update, signal);
  /** @type {import("./clicker.js").Go} */
  const go = (direction) => attempt(() => player[direction]());
  takeKeys(window, go, signal);
  takeTaps(surface, go);
  showWhileMoving(screen, signal);
  // A slide show behind would act on Escape, and on swipes.
  for (const type of ["keydown", "pointermove", "touchmove"])
    dialog.addEventListener(type, (event) => event.stopPropagation());

  // The dialog's own closing is told a frame or more later, and the keys until then belong to the page.
  dialog.onkeydown = ({ key }) => void (key === "Escape" && leave());
  dialog.onclose = leave;
  screen.onfullscreenchange = () => root.fullscreenElement || leave();
  host.on("contextlost", leave, signal);
  outer.addEventListener("abort", leave, { signal });
  signal.addEventListener("abort", () => {
    dialog.close();
    for (const giveBack of givingBack) giveBack();
    // Taking an element out of the page also ends its full screen.
    holder.remove();
  });

  attempt(() => player.pause());
  update();
  dialog.showModal();
  screen.requestFullscreen?.({ navigationUI: "hide" }).catch(() => {});
}

/**
 * @param {HTMLElement} element
 * @param {HTMLElement} holder
 * @param {string} slot
 * @returns {() => void} Puts it back.
 */
function borrow(element, holder, slot) {
  const place = new Comment();
  element.replaceWith(place);
  holder.append(setAttributes(element, { slot }));
  return () => place.replaceWith(setAttributes(element, { slot: undefined }));
}

/**
 * @param {HostedPlayer} player
 * @param {AbortSignal} signal
 */
function createStepName(player, signal) {
  const [count, name] = [html("span", { class: "count" }), html("span", { dir: "auto" })];
  const element = html("p", { class: "step", role: "status" }, count, " ", name);
  let { steps } = player;
  hostOf(player).on("content", () => ({ steps } = player), signal);
  return {
    element,
    update() {
      const { step } = player;
      element.hidden = steps.length === 0;
      setText(count, step ? `${step} / ${steps.length}` : "");
      setText(name, step ? steps[step - 1].name : "");
    },
  };
}

/**
 * Marks the screen as awake while the pointer moves, or while the keyboard is among the controls.
 * @param {HTMLElement} screen
 * @param {AbortSignal} signal
 */
function showWhileMoving(screen, signal) {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  /** @param {boolean} stays */
  const wake = (stays) => {
    screen.classList.add("awake");
    clearTimeout(timer);
    if (!stays) timer = setTimeout(() => screen.classList.remove("awake"), LINGER_MS);
  };
  screen.addEventListener("pointermove", () => wake(false));
  // A finger cannot hover, and needs a way out.
  screen.addEventListener("pointerup", ({ pointerType }) => pointerType === "mouse" || wake(false));
  screen.addEventListener("keydown", ({ key }) => key === "Tab" && wake(true));
  signal.addEventListener("abort", () => clearTimeout(timer));
}
