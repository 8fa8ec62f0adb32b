// gasket-motion/element: the element for a bundler, which has only scripts to follow.
import { defineElement } from "../element.js";

defineElement((name) => (name === "player" ? import("./engine-player.js") : import("./engine-documents.js")));
