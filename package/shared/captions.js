// A document's captions are part of its picture. This gives them to screen readers too.
import { html, setText } from "./dom.js";

/** @param {import("./host-types.js").HostedPlayer} player */
export function createCaptionReader(player) {
  const element = html("div", { class: "spoken-caption", "aria-live": "polite", "aria-atomic": "true" });
  // It stands in the lab, in the element and in a presentation, which share no style sheet.
  Object.assign(element.style, {
    position: "absolute",
    width: "1px",
    height: "1px",
    overflow: "hidden",
    clipPath: "inset(50%)",
  });
  return {
    element,
    update: () => setText(element, player.caption ?? ""),
    destroy: () => element.remove(),
  };
}
