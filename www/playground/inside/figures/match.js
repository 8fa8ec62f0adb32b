// One shape that stands for several letters. Matches may overlap, so it cannot hold its letters as
// a group would. It marks their place, and they follow what is done to it.
import { change } from "../bridge.js";
import { follow } from "../following.js";
import { boundsOf, matrixOf, transformed } from "../geometry.js";
import { rootStage } from "../stage.js";
import { indexOf } from "../state.js";
import { watchMoves } from "../watchers.js";
import { noted } from "./notes.js";
import { product } from "../../outside/matrix.js";
import { poseOf, scaleOf } from "./placing.js";

const POSE = ["x", "y", "rotate", "scale", "scaleX", "scaleY"];
const PAINT = ["fill", "stroke"];
const LOOK = ["opacity", "visible", "draw"];

/**
 * @param {any[]} members
 * @param {any} parent A shape that holds them all.
 */
export function matchOf(members, parent) {
  const stage = rootStage();
  const boxes = members.map((letter) => boundsOf(letter, parent));
  const [left, top] = /** @type {const} */ (["left", "top"]).map((edge) =>
    Math.min(...boxes.map((box) => box[edge])),
  );
  const [right, bottom] = /** @type {const} */ (["right", "bottom"]).map((edge) =>
    Math.max(...boxes.map((box) => box[edge])),
  );
  const match = stage.group({ parent, x: (left + right) / 2, y: (top + bottom) / 2 });
  stage.rect({ parent: match, x: 0, y: 0, width: right - left, height: bottom - top, opacity: 0 });

  change(
    "passPaintTo",
    indexOf(match),
    members.map((letter) => indexOf(letter)),
  );
  let places = members.map((letter) => placeIn(match, letter));
  // Its letters may have been moved or faded since, by themselves or through another match.
  watchMoves(match, (names, isFollowing) => {
    for (const name of [...LOOK, ...(isFollowing ? PAINT : [])].filter((name) => names.includes(name))) {
      if (match[name] !== members[0][name]) match[name] = members[0][name];
      for (const letter of members) follow(letter, () => ({ [name]: match[name] }), { pure: true });
    }
    if (!POSE.some((name) => names.includes(name))) return;
    if (scaleOf(matrixOf(match, parent)) > 0) places = members.map((letter) => placeIn(match, letter));
    members.forEach((letter, i) => {
      const pose = () => ({ scale: 1, ...poseOf(product(matrixOf(match, letter.parent), places[i])) });
      follow(letter, pose, { pure: true });
    });
  });
  const { remove } = match;
  match.remove = () => [match, ...members].forEach((shape) => remove.call(shape));
  return noted(match, { members });
}

/**
 * A letter's matrix in a match, from the point that its `x` and `y` place.
 * @type {(match: any, letter: any) => number[]}
 */
function placeIn(match, letter) {
  const { x, y } = transformed(matrixOf(letter.parent, match), letter);
  return [...matrixOf(letter, match).slice(0, 4), x, y];
}
