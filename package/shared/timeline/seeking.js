// The timeline's ways to move the playhead: a pointer, the keys, and its two buttons.
import { holdWhilePressed } from "../hold.js";
import { INSTANT } from "./lanes.js";

/** @import { Attempt, Playback } from "../playback.js" */

/** A pointer that has moved fewer pixels than this since it was pressed is not yet dragging. */
const DRAG_DISTANCE = 4;

/**
 * @param {object} parts
 * @param {SVGSVGElement} parts.picture
 * @param {HTMLElement} parts.previous
 * @param {HTMLElement} parts.next
 * @param {Playback} parts.playback
 * @param {() => { outline: import("./lanes.js").Outline, chart?: ReturnType<typeof import("./chart.js").drawChart> }} parts.current
 * @param {Attempt} parts.attempt
 * @param {AbortSignal} parts.signal
 */
export function listenForSeeks({ picture, previous, next, playback, current, attempt, signal }) {
  /** @type {<K extends keyof SVGElementEventMap>(type: K, listener: (event: SVGElementEventMap[K]) => void) => void} */
  const on = (type, listener) => picture.addEventListener(type, listener, { signal });

  /** @type {(event: PointerEvent, way: "press" | "tap" | "drag") => void} */
  const seekTo = ({ clientX, clientY }, way) => {
    const { chart } = current();
    const { left, top, width } = picture.getBoundingClientRect();
    // A slide deck may scale the whole page.
    const scale = (chart?.width ?? 0) / width;
    if (chart)
      attempt(() => playback.seek(chart.timeAt((clientX - left) * scale, (clientY - top) * scale, way)));
  };
  let [pressedAt, isDragging] = [0, false];
  holdWhilePressed({ handle: picture, playback, attempt, signal });
  on("pointerdown", (event) => {
    if (event.button !== 0) return;
    picture.setPointerCapture(event.pointerId);
    [pressedAt, isDragging] = [event.clientX, false];
    // A finger may be about to scroll, so it seeks only once it drags sideways or lifts.
    if (event.pointerType !== "touch") seekTo(event, "press");
  });
  on("pointermove", (event) => {
    if (!picture.hasPointerCapture(event.pointerId)) return;
    const scrolls = event.pointerType === "touch" && picture.matches(".scrolls > *");
    isDragging ||= !scrolls && Math.abs(event.clientX - pressedAt) >= DRAG_DISTANCE;
    if (isDragging) seekTo(event, "drag");
  });
  on("pointerup", (event) => event.pointerType === "touch" && !isDragging && seekTo(event, "tap"));

  /** @param {number} time Playback pauses, or it would carry the playhead off the step at once. */
  const stepTo = (time) => attempt(() => (playback.pause(), playback.seek(time)));
  const stops = () => {
    const { spans, markers } = current().outline;
    // Steps are spans, unless the score has only markers.
    return spans.length > 0 ? spans.map(({ start }) => start) : markers.map(({ time }) => time);
  };
  const back = () => stepTo(stops().findLast((time) => time < playback.time - INSTANT) ?? 0);
  const forward = () =>
    stepTo(stops().find((time) => time > playback.time + INSTANT) ?? current().outline.duration);
  previous.addEventListener("click", back, { signal });
  next.addEventListener("click", forward, { signal });
  /** @type {Record<string, (() => void) | undefined>} */
  const keys = {
    ArrowLeft: back,
    ArrowDown: back,
    ArrowRight: forward,
    ArrowUp: forward,
    Home: () => stepTo(0),
    End: () => stepTo(current().outline.duration),
  };
  on("keydown", (event) => {
    const action = keys[event.key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  });
}
