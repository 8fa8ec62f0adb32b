// Loads a scene's own panel, if it has one.
import { sentenceOf } from "../package/shared/message.js";
import { byId, setAttributes } from "./dom.js";
import { download } from "./download.js";
import { attempt, showNotice } from "./notice.js";
import { PANELS } from "./panels/index.js";
import { loadStylesheet } from "./stylesheet.js";

/** @import { PanelContext, Places, Showing, Widget } from "./showing.js" */

/** @type {Places} */
const PLACES = {
  above: byId("above", HTMLElement),
  shelf: byId("shelf", HTMLElement),
  below: byId("below", HTMLElement),
  lead: byId("lead", HTMLElement),
  beside: byId("beside", HTMLElement),
};

/**
 * Keeps the room that a scene's panel will take.
 * @param {string} scene
 */
export function makeRoomFor(scene) {
  const room = new Map(Object.entries(PANELS[scene]?.room ?? {}));
  for (const [name, place] of Object.entries(PLACES)) {
    place.classList.toggle("expected", room.has(name));
    place.style.setProperty("--room", room.get(name) ?? null);
  }
}

/** @param {boolean} busy Whether the places wait for a panel's download. */
function markBusy(busy) {
  for (const place of Object.values(PLACES)) setAttributes(place, { "aria-busy": busy && "true" });
}

/**
 * @param {Showing} showing
 * @returns {Widget & { mounted: Promise<void> }}
 */
export function mountPanel(showing) {
  const { player, scene, guest, signal } = showing;
  /** @type {Widget | undefined} */
  let panel;
  makeRoomFor(scene.name);

  /** @returns {Promise<void>} */
  const mount = async () => {
    markBusy(true);
    try {
      const entry = PANELS[scene.name];
      const module = guest ? guest.panel : entry && (await download(entry.load));
      if (module?.styles) await loadStylesheet(module.styles.href);
      if (signal.aborted) return;
      panel = module?.mount(/** @type {PanelContext<never>} */ ({ ...PLACES, player, showing, attempt }));
      panel?.update();
      markBusy(false);
    } catch (error) {
      if (signal.aborted) return;
      destroy();
      showNotice([`This scene's panel could not be shown: ${sentenceOf(error)}`], {
        retry: mount,
        until: signal,
      });
    }
  };
  const destroy = () => {
    panel?.destroy?.();
    panel = undefined;
    for (const place of Object.values(PLACES)) place.replaceChildren();
    markBusy(false);
  };
  return { update: () => panel?.update(), destroy, mounted: mount() };
}
