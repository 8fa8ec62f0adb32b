// The built-in scenes, with their module packed into the script. This is the element's own copy of
// the glue, so that it cannot race a page's own `init()`.
import init from "../../pkg/gasket_motion.js";
import packed from "../../pkg/gasket_motion_packed.js";
import { unpack } from "../unpack.js";

export { Player } from "../../pkg/gasket_motion.js";
export default () => init({ module_or_path: unpack(packed) });
