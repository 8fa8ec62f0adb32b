// What the tests, the benchmark and the bundles need to find and serve the repository.
import { fileURLToPath } from "node:url";

export { serve } from "../../package/command/server.js";

/** The repository's root. */
export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
