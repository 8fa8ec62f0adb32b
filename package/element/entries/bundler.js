// gasket-motion/element: the element for a bundler, which has only scripts to follow.
import imports from "../../../.tools/modules/part-imports.js";
import { findPartsWith, loadPart } from "../../shared/parts.js";
import { defineElement } from "../element.js";

findPartsWith((name) => imports[name]());
defineElement(loadPart);
