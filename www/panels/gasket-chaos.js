// The rule of the chaos game, how often each corner has come up, and a button for another game.
import { html, setText } from "../../package/shared/dom.js";
import { hostOf } from "../../package/shared/host.js";
import { NUMBERS, cellCount } from "./gasket-plot.js";

/** @param {import("../showing.js").PanelContext<"gasket">} context */
export function chaosCard({ player, attempt }) {
  const count = html("p", { class: "tally" });
  const bars = [..."ABCD"].map((name) => ({ name, element: html("li") }));
  const list = html("ul", { class: "bars", "aria-label": "Times picked" }, ...bars.map((bar) => bar.element));
  const again = html("button", { type: "button" }, "Play another game");
  again.onclick = () =>
    attempt(() => {
      player.set("seed", (Number(player.get("seed")) + 1) % 2 ** 32);
      player.rate = Math.abs(player.rate);
      player.seek(0);
      player.play();
    });
  const rule =
    "Pick a corner at random, jump half way to it, and leave a dot. Each jump shrinks the whole figure " +
    "into one of its corners, so no dot ever lands in a hole. The bars count the picks.";
  return {
    element: html(
      "section",
      { class: "card lesson" },
      html("h2", {}, "Order out of chance"),
      html("p", { class: "hint" }, rule),
      list,
      html("div", { class: "row spread" }, count, again),
    ),
    update() {
      const corners = hostOf(player).inspect("corners") ?? [];
      const most = Math.max(4, ...corners.map(({ picks }) => picks));
      bars.forEach(({ name, element }, index) => {
        element.hidden = index >= corners.length;
        if (element.hidden) return;
        const { picks, colour } = corners[index];
        element.style.setProperty("--share", (picks / most).toFixed(2));
        element.style.setProperty("--bar", `rgb(${colour.map((part) => part * 255)})`);
        setText(element, `${name}: ${NUMBERS.format(picks)}`);
      });
      setText(count, cellCount(player.state()));
    },
  };
}
