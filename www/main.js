// Starts the lab.
import { loadEngine } from "./engine.js";
import { Lab } from "./lab.js";
import { showFailure } from "./notice.js";
import { watchTheme } from "./theme.js";

/** @type {Lab | undefined} */
let lab;

watchTheme(() => lab?.followTheme());
loadEngine()
  .then((Player) => {
    lab = new Lab(Player);
    lab.open();
    addEventListener("hashchange", () => lab?.open());
    // A page may be discarded once it is hidden, and should come back to the same frame.
    document.addEventListener("visibilitychange", () => document.hidden && lab?.writeAddress());
    addEventListener("pagehide", () => lab?.writeAddress());
  })
  .catch(showFailure);
