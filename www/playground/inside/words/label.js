// The label of an edge.
import { demand } from "../../../../package/script/checks.js";

/**
 * @param {any} stage
 * @param {string | number} label
 * @param {Record<string, any>} options A text's.
 */
export function labelOf(stage, label, options = {}) {
  demand(typeof label === "string" || Number.isFinite(label), "a label", "text or a number", label);
  return stage.text(String(label), options);
}
