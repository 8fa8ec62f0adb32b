// Work that is done outside, by a part that loads on demand.
import { ask } from "./bridge.js";

/**
 * Calls a pure function that a part exports, with and for what JSON can hold. If the part has not been
 * loaded, this run ends here, and the script is run again once it has.
 * @type {(part: string, name: string, ...values: unknown[]) => any}
 */
export const callPart = (part, name, ...values) => ask("part", part, name, values);
