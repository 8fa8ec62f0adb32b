// Ways to move the view without dragging: a button for each seat, and keys on the picture.
import { byId, html, setAttributes } from "../dom.js";
import { followLayout } from "./narrow.js";

/** @import { PanelContext, Widget } from "../showing.js" */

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
export function mountView({ player, showing, lead, beside, shelf, attempt }) {
  const ranges = Object.fromEntries(
    showing.scene.parameters.flatMap((each) => (each.type === "number" ? [[each.name, each]] : [])),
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
  const buttons = choices.map(({ button }) => button);
  const views = html("div", { class: "row", role: "group", "aria-label": "View" }, ...buttons);
  const title = html("h2", {}, "View");
  const card = html("section", { class: "card panel" }, title, html("p", { class: "hint keys" }, ...hint));
  const deals = byId("parameter-deal-presets", HTMLElement);
  deals.classList.add("pairs");
  const dealField = deals.previousElementSibling;
  // On a phone the settings are a screen away from the table that these buttons change.
  followLayout((layout) => {
    if (layout !== "wide") return (card.remove(), (layout === "short" ? lead : shelf).append(views, deals));
    title.after(views);
    beside.append(card);
    dealField?.after(deals);
  }, showing.signal);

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
  canvas.addEventListener("keydown", onKey, { signal: showing.signal });

  return {
    update() {
      for (const { button, settings } of choices) {
        const isShown = settings.every(([name, value]) => player.get(name) === value);
        setAttributes(button, { "aria-pressed": String(isShown) });
      }
    },
    destroy: () => canvas.removeAttribute("tabindex"),
  };
}
