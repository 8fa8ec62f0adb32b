// Every word that is built on the shapes and the moves. To add one, write its file, name it here, and give
// it a line of help in `../../vocabulary/words.js`.
import { follow } from "../following.js";
import { boundsOf } from "../geometry.js";
import { arrange } from "./arrange.js";
import { axes } from "./axes.js";
import { axes3d } from "./axes3d.js";
import { beside, nextTo } from "./beside.js";
import { brace } from "./brace.js";
import { caption } from "./caption.js";
import { code } from "./code.js";
import { combine } from "./combine.js";
import { connect } from "./connect.js";
import { find } from "./find.js";
import { gradient } from "./gradient.js";
import { letters } from "./letters.js";
import { math } from "./math.js";
import { morph } from "./morph.js";
import { pointAt } from "./point-at.js";
import { surface } from "./surface.js";
import { surround } from "./surround.js";
import { trace } from "./trace.js";
import { tube } from "./tube.js";
import { warp } from "./warp.js";

/** `stage.name(…)`. Each is given the caller's stage first. */
export const STAGE_WORDS = {
  axes,
  axes3d,
  brace,
  caption,
  code,
  combine,
  connect,
  gradient,
  math,
  morph,
  surface,
  surround,
  trace,
  tube,
  warp,
};

/** `shape.name(…)`. Each is given the shape first. */
export const SHAPE_WORDS = { arrange, beside, find, follow, nextTo, pointAt };

/** `shape.name`. */
export const SHAPE_READINGS = { bounds: boundsOf, letters };
