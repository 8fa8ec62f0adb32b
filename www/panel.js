// Loads a scene's own panel, if it has one.
import { byId, html } from "./dom.js";
import { sentenceOf } from "./message.js";
import { attempt, showNotice } from "./notice.js";
import { PANELS } from "./panels/index.js";

/** @import { LabPlayer, Widget } from "./internal.js" */

/** @type {Map<string, Promise<unknown>>} */
const stylesheets = new Map();

/**
 * @param {import("./lab.js").Showing} showing
 * @returns {Widget}
 */
export function mountPanel({ player, scene, signal }) {
  const [beside, below] = [byId("beside", HTMLElement), byId("below", HTMLElement)];
  /** @type {Widget | undefined} */
  let panel;
  const entry = PANELS[scene.name];
  below.classList.toggle("expected", entry?.below === true);

  const load = async () => {
    const module = await entry?.load();
    if (module?.styles) await loadStylesheet(module.styles.href);
    if (signal.aborted) return;
    panel = module?.mount({ player: /** @type {LabPlayer<never>} */ (player), beside, below, attempt });
    panel?.update();
  };
  load().catch(
    (error) => signal.aborted || showNotice([`This scene's panel could not be shown: ${sentenceOf(error)}`]),
  );

  return {
    update: () => panel?.update(),
    destroy() {
      panel?.destroy?.();
      beside.replaceChildren();
      below.replaceChildren();
    },
  };
}

/** @param {string} href */
export function loadStylesheet(href) {
  const loading =
    stylesheets.get(href) ??
    new Promise((resolve, reject) => {
      const link = document.head.appendChild(html("link", { rel: "stylesheet", href }));
      link.onload = resolve;
      link.onerror = () => {
        stylesheets.delete(href);
        link.remove();
        reject(new Error("its styles could not be downloaded"));
      };
    });
  stylesheets.set(href, loading);
  return loading;
}
