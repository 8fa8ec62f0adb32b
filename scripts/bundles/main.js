// The package's main entry. It holds its unpacker, so that an import map needs only this one line.
import { bundle } from "../lib/bundling.js";

export default () => bundle("package/index.js", "pkg/gasket-motion.js", { external: ["../pkg/*"] });
