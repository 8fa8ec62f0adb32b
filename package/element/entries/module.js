// gasket-scene.js: the element as a module, beside the wasm file that it fetches.
import * as player from "../../../pkg/gasket_motion.js";
import { findPartsWith, loadPart, modulesIn } from "../../shared/parts.js";
import { defineElement } from "../element.js";

findPartsWith(modulesIn(import.meta.url));
defineElement(async (name) => (name === "player" ? player : loadPart(name)));
