// How the gasket is made: a button for each level, under a bar as high as what is left of the figure.
import { html, setAttributes, setText } from "../../package/shared/dom.js";
import { hostOf } from "../../package/shared/host.js";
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
  let shown = "";
  /** The mapping with which a bar was last pressed. @type {unknown} */
  let pressedWith;

  /**
   * A cascade passes through every level down to the depth; without one, the level is the depth.
   * @param {number} level
   */
  const show = (level) => {
    pressedWith = player.get("mapping");
    if (!player.get("cascade") || level > Number(player.get("depth"))) player.set("depth", level);
    const ends = hostOf(player).inspect("lesson")?.ends;
    if (!ends) return;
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
    /** Once it is in use, the card stays until the visitor turns to the mapping. */
    get applies() {
      if (pressedWith !== player.get("mapping")) pressedWith = undefined;
      const isLabelled = player.get("labels") && player.get("mapping") !== "custom";
      return isLabelled || player.get("depth") === 0 || pressedWith !== undefined;
    },
    /** @param {Lesson} lesson */
    update({ level, shares }) {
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
