// The bare view, embed.html: one element, whose attributes come from the address.
import { isParameter } from "../../package/element/catalogue.js";
import { OWN, isMisspelt } from "../../package/element/names.js";
import { html } from "../../package/shared/dom.js";
import { capitalised, sentenceOf } from "../../package/shared/message.js";
import { plainName } from "../../package/shared/record.js";
import { parseRoute } from "../../package/shared/route.js";
import { MAX_DOCUMENT_BYTES } from "../playground/limits.js";
import { unpack } from "../playground/link.js";

/**
 * Anyone can write an address, so it sets only what the scene reads: no handler, style or source.
 * @param {string} name In lower case.
 */
const isSetting = (name) => name !== "src" && (OWN.includes(name) || isParameter(name) || isMisspelt(name));

/** @param {string} fragment */
async function sceneOf(fragment) {
  const { scene, settings } = parseRoute(fragment);
  const element = document.createElement("gasket-scene");
  if (scene) element.setAttribute("scene", scene);
  element.toggleAttribute("clicker", scene === "document");
  for (const [key, value] of settings) {
    const name = isParameter(key) ? plainName(key) : key.toLowerCase();
    if (scene === "document" && name === "data")
      element.append(html("script", { type: "application/json" }, await unpack(value, MAX_DOCUMENT_BYTES)));
    else if (isSetting(name)) element.setAttribute(name, value);
  }
  return element;
}

async function show() {
  const { hash } = location;
  const shown = await sceneOf(hash).catch((error) =>
    html("p", { role: "alert" }, capitalised(sentenceOf(error))),
  );
  if (hash !== location.hash) return;
  document.body.replaceChildren(shown);
  // The element itself says why it could not open.
  const isOpen = "ready" in shown && (await shown.ready.catch(() => false));
  if (isOpen && shown.textContent) document.title = JSON.parse(shown.textContent).name || "Untitled";
}

addEventListener("hashchange", show);
show();
