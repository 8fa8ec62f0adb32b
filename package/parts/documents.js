// The scene that draws the playground's documents, with its module packed into the script.
import init from "../../.tools/modules/documents.js";
import packed from "../../.tools/modules/documents_packed.js";
import { unpack } from "../unpack.js";

export * from "../../.tools/modules/documents.js";
export default () => init({ module_or_path: unpack(packed) });
