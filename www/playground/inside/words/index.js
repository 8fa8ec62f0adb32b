// Every word that is built on the shapes and the moves. To add one, write its file and name it here.
import { follow } from "../following.js";
import { boundsOf } from "../geometry.js";
import { arrange } from "./arrange.js";
import { beside, nextTo } from "./beside.js";
import { caption } from "./caption.js";
import { connect } from "./connect.js";
import { gradient } from "./gradient.js";
import { pointAt } from "./point-at.js";
import { trace } from "./trace.js";

/** `stage.name(…)`. Each is given the caller's stage first. */
export const STAGE_WORDS = { caption, connect, gradient, trace };

/** `shape.name(…)`. Each is given the shape first. */
export const SHAPE_WORDS = { arrange, beside, follow, nextTo, pointAt };

/** `shape.name`. */
export const SHAPE_READINGS = { bounds: boundsOf };
