// The deal's timeline, and ways to move the view without a pointer.
import { byId, html, setAttributes } from "../dom.js";
import { createTimeline } from "../timeline/timeline.js";

export { styles } from "../timeline/timeline.js";

/** @import { LabPlayerClass, PanelContext, Widget } from "../internal.js" */
/** @import { Outline } from "../timeline/lanes.js" */
/** @import { Tally } from "../timeline/timeline.js" */

/** Each seat's `turn`. */
const SEATS = { East: 0, South: 90, West: 180, North: -90 };
const SEAT_ZOOM = 1.8;
const [KEY_DEGREES, KEY_ZOOM] = [5, 1.15];

/** @type {Record<string, [name: string, change: (value: number) => number] | undefined>} */
const KEYS = {
  ArrowLeft: ["turn", (turn) => ((turn + KEY_DEGREES + 180) % 360) - 180],
  ArrowRight: ["turn", (turn) => ((turn - KEY_DEGREES - 180) % 360) + 180],
  ArrowUp: ["tilt", (tilt) => tilt - KEY_DEGREES],
  ArrowDown: ["tilt", (tilt) => tilt + KEY_DEGREES],
  "+": ["zoom", (zoom) => zoom * KEY_ZOOM],
  "=": ["zoom", (zoom) => zoom * KEY_ZOOM],
  "-": ["zoom", (zoom) => zoom / KEY_ZOOM],
};

/**
 * @param {PanelContext<"mahjong">} context
 * @returns {Widget}
 */
export function mount(context) {
  const { player, below, attempt } = context;
  const timeline = createTimeline({ mainLane: "Table", seek: (time) => attempt(() => player.seek(time)) });
  below.append(timeline.element);
  const view = mountView(context);
  let shown = "";
  return {
    update() {
      const settings = String(["deal", "stagger", "flight"].map((name) => player.get(name)));
      if (settings !== shown) timeline.show(/** @type {Outline} */ (player._inspect("outline")));
      shown = settings;
      timeline.update(player.time, /** @type {Tally[]} */ (player._inspect("tallies")));
      view.update();
    },
    destroy() {
      timeline.destroy();
      view.destroy?.();
    },
  };
}

/**
 * A button for each seat's view, and keys on the picture.
 * @param {PanelContext<"mahjong">} context
 * @returns {Widget}
 */
function mountView({ player, beside, attempt }) {
  const scenes = /** @type {LabPlayerClass} */ (player.constructor).scenes();
  const declared = scenes.find(({ name }) => name === "mahjong")?.parameters ?? [];
  const ranges = Object.fromEntries(
    declared.flatMap((each) => (each.type === "number" ? [[each.name, each]] : [])),
  );

  const whole = { turn: ranges.turn.default, tilt: ranges.tilt.default, zoom: ranges.zoom.default };
  const seats = Object.entries(SEATS).map(([label, turn]) => ({
    label,
    view: { ...whole, turn, zoom: SEAT_ZOOM },
  }));
  const choices = [{ label: "All", view: whole }, ...seats].map(({ label, view }) => {
    const [button, settings] = [html("button", { type: "button" }, label), Object.entries(view)];
    button.onclick = () => attempt(() => settings.forEach(([name, value]) => player.set(name, value)));
    return { button, settings };
  });
  const key = (/** @type {string} */ text) => html("kbd", {}, text);
  const hint = ["With the picture in focus, the arrow keys orbit; ", key("+"), " and ", key("−"), " zoom."];
  beside.append(
    html(
      "section",
      { class: "card panel", "aria-labelledby": "view-title" },
      html("h2", { id: "view-title" }, "View"),
      html("div", { class: "row" }, ...choices.map(({ button }) => button)),
      html("p", { class: "hint keys" }, ...hint),
    ),
  );

  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const [name, change] = KEYS[event.key] ?? [];
    if (!name || !change || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    const { min, max } = ranges[name];
    const value = Math.min(Math.max(change(Number(player.get(name))), min), max);
    attempt(() => player.set(name, Number(value.toFixed(2))));
  };
  const canvas = setAttributes(byId("scene", HTMLCanvasElement), { tabindex: 0 });
  // The stage clips whatever lies outside the canvas.
  canvas.style.outlineOffset = "-5px";
  canvas.addEventListener("keydown", onKey);

  return {
    update() {
      for (const { button, settings } of choices) {
        const isShown = settings.every(([name, value]) => player.get(name) === value);
        setAttributes(button, { "aria-pressed": String(isShown) });
      }
    },
    destroy() {
      canvas.removeEventListener("keydown", onKey);
      canvas.removeAttribute("tabindex");
      canvas.style.outlineOffset = "";
    },
  };
}
