// The views beside the figure: the mix, the order of two turns, and the easing editor.
import { easingEditor } from "./blend-easing.js";
import { mixView } from "./blend-mix.js";
import { orderView } from "./blend-order.js";

/** @typedef {import("../internal.js").LabPlayer<"blend">} BlendPlayer */
/** @typedef {{ card: HTMLElement, update: () => void }} View */

export const styles = new URL("./blend.css", import.meta.url);

/**
 * @param {import("../internal.js").PanelContext<"blend">} context
 * @returns {import("../internal.js").Widget}
 */
export function mount({ player, beside, below }) {
  const [mix, order, editor] = [mixView, orderView, easingEditor].map((view) => view(player));
  beside.append(mix.card, order.card);
  // In a single column, the editor must not come between the figure and its sliders.
  const hasSidebar = matchMedia("(min-width: 56rem)");
  const placeEditor = () => (hasSidebar.matches ? below : beside).append(editor.card);
  hasSidebar.addEventListener("change", placeEditor);
  placeEditor();
  return {
    update: () => [mix, order, editor].forEach(({ update }) => update()),
    destroy: () => hasSidebar.removeEventListener("change", placeEditor),
  };
}
