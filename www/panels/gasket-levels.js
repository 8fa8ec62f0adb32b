// How the gasket is made: a button for each level, under a bar as high as what is left of the figure.
import { html, setAttributes, setText } from "../../package/shared/dom.js";
import { cellCount } from "./gasket-plot.js";

/** @import { Lesson } from "./gasket-types.js" */

const FLAT = {
  rule: "Join the midpoints A′, B′ and C′, and take the middle triangle away. Then do the same to the three that are left.",
  base: "3",
  kept: "(3/4)",
  measure: "area",
};
const SOLID = {
  rule: "Keep the four tetrahedra at the corners, and take the middle away. Then do the same to each of the four.",
  base: "4",
  kept: "(1/2)",
  measure: "volume",
};

/** @param {import("../showing.js").PanelContext<"gasket">} context */
export function levelsCard({ player, attempt }) {
  const rule = html("p", { class: "hint" });
  const bars = html("div", { class: "bars", role: "group", "aria-label": "Levels" });
  const [count, share] = [html("p", { class: "tally" }), html("p", { class: "tally" })];
  /** @type {Lesson["ends"]} */
  let ends = null;
  let shown = "";

  /**
   * A cascade passes through every level; without one, the level is the depth.
   * @param {number} level
   */
  const show = (level) => {
    if (!ends) return player.set("depth", level);
    player.pause();
    player.seek(ends[level]);
  };
  /** @type {(share: number, level: number) => HTMLElement} */
  const bar = (share, level) => {
    const button = html("button", { type: "button", "aria-label": `Level ${level}` }, String(level));
    button.style.setProperty("--share", String(share));
    button.onclick = () => attempt(() => show(level));
    return button;
  };

  return {
    element: html(
      "section",
      { class: "card lesson" },
      html("h2", {}, "How it is made"),
      rule,
      bars,
      count,
      share,
    ),
    /** @param {Lesson} lesson */
    update(lesson) {
      ({ ends } = lesson);
      const { level } = lesson;
      const shares = lesson.shares.slice(0, ends?.length);
      if (shown === `${level} ${shares}`) return;
      if (!shown.endsWith(` ${shares}`)) bars.replaceChildren(...shares.map(bar));
      shown = `${level} ${shares}`;
      [...bars.children].forEach((bar, index) =>
        setAttributes(bar, { "aria-pressed": String(index === level) }),
      );

      const words = player.get("dimensions") === 2 ? FLAT : SOLID;
      const power = (/** @type {string} */ base) => [base, html("sup", {}, String(level))];
      const percent = Math.round(shares[level] * 1000) / 10;
      setText(rule, words.rule);
      count.replaceChildren(...power(words.base), ` = ${cellCount(player.state())}`);
      share.replaceChildren(...power(words.kept), ` = ${percent}% of the ${words.measure}`);
    },
  };
}
