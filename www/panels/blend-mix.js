// What the weights come to once they are normalised.
import { html, setText } from "../dom.js";

const GAITS = /** @type {const} */ (["idle", "walk", "run"]);

/**
 * @param {import("./blend.js").BlendPlayer} player
 * @returns {import("./blend.js").View}
 */
export function mixView(player) {
  const parts = GAITS.map((gait) => ({
    gait,
    bar: html("span", { class: gait }),
    label: html("li", { class: gait }),
  }));
  const phaseText = html("span", { class: "hint" });
  const card = html(
    "figure",
    { id: "mix", class: "card mix" },
    html("figcaption", {}, "The mix", phaseText),
    html("div", { class: "shares" }, ...parts.map(({ bar }) => bar)),
    html("ul", { class: "hint" }, ...parts.map(({ label }) => label)),
  );

  return {
    card,
    update() {
      const { weights, phase } = player.state();
      for (const { gait, bar, label } of parts) {
        bar.style.width = `${100 * weights[gait]}%`;
        setText(label, `${gait} ${Math.round(100 * weights[gait])}%`);
      }
      const isMoving = GAITS.some((gait) => weights[gait] > 0);
      setText(phaseText, isMoving ? `phase ${phase.toFixed(2)}` : "no weight, so it stands");
    },
  };
}
