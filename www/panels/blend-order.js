// One object, given the same two turns in either order. The engine supplies the rotations.
import { hostOf } from "../../package/shared/host.js";
import { html, setAttributes } from "../dom.js";
import { drawHead } from "./blend-head.js";

const NO_ROTATION = [0, 0, 0, 1];
const ORDERS = [
  ["a", "b"],
  ["b", "a"],
];

/**
 * @param {import("./blend.js").BlendPlayer} player
 * @returns {import("./blend.js").View}
 */
export function orderView(player) {
  const sides = ORDERS.map((order) => {
    const head = drawHead();
    const turns = order.map((name) => html("var", {}, name));
    const column = html("div", {}, head.picture, html("p", {}, turns[0], " then ", turns[1]));
    return { head, turns, column };
  });
  const start = drawHead();
  start.turnTo(NO_ROTATION);
  const legend = [
    html("var", {}, "a"),
    " turns the head aside and ",
    html("var", {}, "b"),
    " tips it back. It ends up on its ear, or face up.",
  ];
  const card = html(
    "figure",
    { id: "order", class: "card order" },
    html("figcaption", {}, "Order matters"),
    html("div", {}, start.picture, html("p", {}, "start")),
    ...sides.map(({ column }) => column),
    html("p", { class: "hint" }, ...legend),
  );

  return {
    card,
    update() {
      const { rotations, turning } = hostOf(player).inspect("order");
      sides.forEach(({ head, turns }, side) => {
        head.turnTo(rotations[side]);
        turns.forEach((turn, index) => setAttributes(turn, { class: index === turning && "turning" }));
      });
    },
  };
}
