// The row of presets, which leads from the gasket to the chaos game in three dimensions.
import { html, setAttributes } from "../../package/shared/dom.js";
import { parseRoute } from "../../package/shared/route.js";
import { LANDING } from "./gasket-landing.js";
import { THUMBNAILS } from "./gasket-thumbnails.js";

/**
 * @typedef {object} Preset
 * @property {string} title
 * @property {[string, string][]} settings
 * @property {number} [from] The time that it plays from. Without one, or for a visitor who asks for
 * reduced motion, it opens paused.
 * @property {string} [sign] The settings by which the page knows that it is on show.
 */

/** What the visitor has made goes with them from preset to preset. */
const CARRIED = ["palette", "x1", "y1", "x2", "y2"];

const settingsOf = (/** @type {string} */ query) => parseRoute(`#/gasket?${query}`).settings;

/** @type {Record<keyof typeof THUMBNAILS, Preset>} The last whose sign fits is the one on show. */
const PRESETS = {
  gasket: { title: "The gasket", settings: parseRoute(LANDING).settings, from: 5.75 },
  made: {
    title: "How it is made",
    settings: settingsOf("depth=4&mapping=open&cascade=true&labels=true"),
    from: 0,
    sign: "labels=true",
  },
  custom: {
    title: "Your own mapping",
    settings: settingsOf("depth=3&mapping=custom&t=1.5"),
    sign: "mapping=custom",
  },
  solid: {
    title: "Three dimensions",
    settings: settingsOf("dimensions=3&depth=4&mapping=swirl&t=5.75"),
    from: 4.5,
    sign: "dimensions=3",
  },
  chaos: {
    title: "The chaos game",
    settings: settingsOf("method=chaos&t=16"),
    from: 0,
    sign: "method=chaos",
  },
  cloud: {
    title: "Chaos in 3D",
    settings: settingsOf("dimensions=3&method=chaos&t=16"),
    from: 0,
    sign: "dimensions=3&method=chaos",
  },
};

/** @param {import("../showing.js").PanelContext<"gasket">} context */
export function presetRow({ player, showing, attempt }) {
  const entries = Object.entries(PRESETS).map(([name, { title, settings, from, sign = "" }]) => {
    const thumbnail = THUMBNAILS[/** @type {keyof typeof THUMBNAILS} */ (name)]();
    const button = html("button", { type: "button", id: `preset-${name}` }, thumbnail, title);
    button.onclick = () => {
      const play = from !== undefined && !matchMedia("(prefers-reduced-motion: reduce)").matches;
      const chosen = new Map(settings);
      for (const name of CARRIED) chosen.set(name, String(player.get(name)));
      if (play) chosen.set("t", String(from));
      attempt(() => showing.adopt([...chosen], { play }));
    };
    return { button, sign: settingsOf(sign) };
  });
  const buttons = entries.map(({ button }) => button);

  const element = html("div", { class: "presets", role: "group", "aria-label": "Presets" }, ...buttons);
  /** @type {HTMLElement | undefined} */
  let shown;

  return {
    element,
    update() {
      const fitting = entries.filter(({ sign }) =>
        sign.every(([name, text]) => String(player.get(name)) === text),
      );
      const current = fitting.at(-1)?.button;
      if (!current || current === shown) return;
      shown = current;
      // On a phone the row scrolls.
      element.scrollLeft = current.offsetLeft - (element.clientWidth - current.offsetWidth) / 2;
      for (const button of buttons) setAttributes(button, { "aria-pressed": String(button === current) });
    },
  };
}
