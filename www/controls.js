// Controls generated from a scene's parameters, and a button for each of its events.
import { hostOf } from "../package/shared/host.js";
import { createControlList } from "./control-list.js";
import { byId, html, setAttributes } from "./dom.js";
import { captionOf } from "./editors.js";
import { attempt } from "./notice.js";

/** @import { Controls, Showing, Widget } from "./showing.js" */

const container = byId("controls", HTMLElement);
/** The scenes whose "More settings" the visitor has opened. */
const unfolded = new Set();

/**
 * @param {Showing} showing
 * @returns {Widget}
 */
export function mountControls(showing) {
  const source = showing.guest?.controls ?? parametersOf(showing);
  const { name, events } = showing.scene;
  const buttons = events.map((event) => {
    const button = html("button", { type: "button" }, captionOf(event));
    button.onclick = () => attempt(() => hostOf(showing.player).sendAndPlay(event));
    return button;
  });
  const { main, more, update } = createControlList(source);
  const details = html("details", { open: unfolded.has(name) }, html("summary", {}, "More settings"), more);
  details.ontoggle = () => (details.open ? unfolded.add(name) : unfolded.delete(name));
  const reset = html("button", { id: "reset-controls", type: "button" }, "Reset the controls");
  reset.onclick = () => source.reset?.();
  container.replaceChildren(main, details, ...(source.reset ? [reset] : []));
  if (buttons.length > 0) container.prepend(html("div", { class: "row events" }, ...buttons));

  return {
    update() {
      update();
      const isEmpty = (/** @type {Element} */ list) => !list.querySelector(":scope > :not([hidden])");
      setAttributes(main, { hidden: isEmpty(main) });
      setAttributes(details, { hidden: isEmpty(more) });
      // It keeps its place, since Chromium lets go of a dragged slider when the button comes or goes.
      if (source.reset)
        setAttributes(reset, {
          hidden: source.parameters.length === 0,
          disabled: source.parameters.every(({ name, default: start }) => source.get(name) === start),
        });
      setAttributes(container, { hidden: isEmpty(container) });
    },
    destroy: () => container.replaceChildren(),
  };
}

/**
 * @param {Showing} showing
 * @returns {Controls}
 */
function parametersOf(showing) {
  const { player, signal } = showing;
  const host = hostOf(player);
  let { parameters } = showing.scene;
  host.on("content", () => (parameters = showing.scene.parameters), signal);
  return {
    get parameters() {
      return parameters;
    },
    get: (name) => player.get(name),
    set: (name, value) => host.adjust(name, value),
    applies: (name) => host.applies(name),
  };
}
