// The views beside the figure: the mix, the order of two turns, and the easing editor.
import { createOpener } from "../model/opener.js";
import { easingEditor } from "./blend-easing.js";
import { mixView } from "./blend-mix.js";
import { orderView } from "./blend-order.js";
import { followLayout } from "./narrow.js";

/** @typedef {import("../../package/shared/host-types.js").HostedPlayer<"blend">} BlendPlayer */
/** @typedef {{ card: HTMLElement, update: () => void }} View */

export const styles = new URL("./blend.css", import.meta.url);

/**
 * @param {import("../showing.js").PanelContext<"blend">} context
 * @returns {import("../showing.js").Widget}
 */
export function mount({ player, showing, shelf, beside, below }) {
  const [mix, order, editor] = [mixView(player), orderView(player), easingEditor(player, showing.own)];
  shelf.append(createOpener(showing));
  beside.append(mix.card, order.card);
  // In a single column, the editor must not come between the figure and its sliders.
  followLayout((layout) => (layout === "column" ? beside : below).append(editor.card), showing.signal);
  return { update: () => [mix, order, editor].forEach(({ update }) => update()) };
}
