// What draws a document's solids, with its module packed into the script.
import init from "../../.tools/modules/solids.js";
import packed from "../../.tools/modules/solids_packed.js";
import { unpack } from "../unpack.js";

export { SolidsCanvas } from "../../.tools/modules/solids.js";

/** @type {Promise<unknown> | undefined} */
let started;
export const start = () => (started ??= init({ module_or_path: unpack(packed) }));
