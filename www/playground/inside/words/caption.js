import { demand } from "../../../../package/script/checks.js";
import { MAX_TEXT_LENGTH } from "../../limits.js";
import { ask } from "../bridge.js";

/**
 * Shows a subtitle until the next one.
 * @param {unknown} _stage
 * @param {string | null} text Null clears it.
 */
export function caption(_stage, text) {
  const isText = typeof text === "string" && text.length <= MAX_TEXT_LENGTH;
  demand(
    isText || text === null,
    "a caption",
    `text of at most ${MAX_TEXT_LENGTH} characters, or null`,
    text,
  );
  ask("caption", text || null);
}
