// gasket-scene.js: the element as a module, beside the wasm file that it fetches.
import * as player from "../../../pkg/gasket_motion.js";
import { defineElement } from "../element.js";

defineElement(async (name) => (name === "player" ? player : import("./engine-documents.js")));
