// Starts the lab.
import { loadEngineFor } from "./engine.js";
import { Lab } from "./lab.js";
import { showFailure } from "./notice.js";
import { parseRoute } from "../package/shared/route.js";
import { watchTheme } from "./theme.js";

/** @type {Lab | undefined} */
let lab;

watchTheme(() => lab?.followTheme());
loadEngineFor(parseRoute(location.hash).scene)
  .then((Player) => {
    lab = new Lab(Player.scenes());
    lab.open();
    // Two entries may have one fragment, and then only `popstate` tells of the move between them.
    for (const type of ["popstate", "hashchange"]) addEventListener(type, () => lab?.open());
    // A page may be discarded once it is hidden, and should come back to the same frame.
    document.addEventListener("visibilitychange", () => document.hidden && lab?.writeAddress());
    addEventListener("pagehide", () => lab?.writeAddress());
  })
  .catch(showFailure);
