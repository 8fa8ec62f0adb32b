// The document of a run that has ended.
import { wellFormedJson } from "../unicode.js";

/**
 * Its text, with the script's controls, but without its name, its source or its pictures.
 * @param {import("./run.js").Run} run
 */
export function documentOf({ rust, drawing, score, recording, captions, controls }) {
  const writer = new rust.Writer(drawing);
  try {
    for (const { name, lane, parent, after, start, end = start } of recording.spans)
      writer.addSpan(name, lane, parent, Uint32Array.from(after), start, end);
    for (const { first, end, span } of recording.calls)
      if (span !== undefined) writer.putInSpan(first, end, span);
    for (const { name, lane, time, pause } of recording.markers) writer.addMarker(name, lane, time, pause);
    for (const { time, step, text } of captions) writer.addCaption(time, step, text);
    return `${writer.finish(score).slice(0, -1)},\n"controls":${wellFormedJson(controls.list())}}`;
  } finally {
    writer.free();
  }
}
