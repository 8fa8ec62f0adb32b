// The scenes' parameters, which the element needs before any engine has loaded.
import { plainName } from "../shared/record.js";

/**
 * @type {Record<string, Record<string, number | string | boolean>>} Each scene's defaults, by name.
 *   scripts/bundles/element.js writes them in, from the scenes' declarations.
 */
export const DEFAULTS = /** @type {any} */ (import.meta).sceneDefaults;

/** The parameters of all scenes. */
export const PARAMETERS = [...new Set(Object.values(DEFAULTS).flatMap(Object.keys))];

const PLAIN_PARAMETERS = new Set(PARAMETERS.map(plainName));

/** @param {string} name In any spelling. */
export const isParameter = (name) => PLAIN_PARAMETERS.has(plainName(name));
