// Finds the loop that does not end. `../watching.js` makes each loop count its turns here, by its line.
import { MAX_SOURCE_BYTES } from "../limits.js";

export const turns = new Uint32Array(MAX_SOURCE_BYTES + 1);

export const forgetTurns = () => void turns.fill(0);

/** Of the loops that have turned since then, the others are inside the one that has turned least. */
export function outermostLoop() {
  let found;
  for (let line = 1; line < turns.length; line++)
    if (turns[line] > 0 && (found === undefined || turns[line] < turns[found])) found = line;
  return found;
}
