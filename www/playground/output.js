// What a run had to say: its error, and its console.
import { capitalised, sentenceOf } from "../../package/shared/message.js";
import { INSTANT } from "../../package/shared/timeline/lanes.js";
import { html } from "../dom.js";

/** @import { LogLine, Outcome } from "./record.js" */

/** @param {{ goTo: (line: number) => void, seek: (time: number) => void }} actions */
export function createOutput({ goTo, seek }) {
  const alert = html("div", { id: "script-problem", class: "problem", role: "alert" });
  const log = html("div", {
    id: "script-log",
    class: "log",
    role: "log",
    "aria-label": "Console",
    "aria-live": "off",
  });
  /** @type {LogLine[]} */
  let lines = [];
  let reached = -1;

  return {
    elements: [alert, log],

    /** @param {Outcome} outcome */
    show({ problem, log: logged }) {
      const { line, message = "" } = problem ?? {};
      if (line) {
        const link = html("button", { type: "button" }, `line ${line}`);
        link.onclick = () => goTo(line);
        alert.replaceChildren("Error on ", link, `: ${sentenceOf(message)}`);
      } else alert.replaceChildren(capitalised(sentenceOf(message)));

      [lines, reached] = [logged, -1];
      log.hidden = lines.length === 0;
      log.replaceChildren(
        ...lines.map(({ time, text }) => {
          // Tab would otherwise pass through every line. The scrubber does the same by keyboard.
          const stamp = html("button", { type: "button", tabindex: -1 }, `${time.toFixed(2)} s`);
          stamp.onclick = () => seek(time);
          return html("p", {}, stamp, " ", text);
        }),
      );
      log.tabIndex = 0;
    },

    /** Dims what has not been said yet, and keeps the latest line in view. @param {number} time */
    follow(time) {
      const count = lines.findLastIndex((line) => line.time <= time + INSTANT) + 1;
      if (count === reached) return;
      reached = count;
      const rows = /** @type {HTMLElement[]} */ ([...log.children]);
      rows.forEach((row, index) => row.classList.toggle("ahead", index >= count));
      const latest = rows[count - 1];
      log.scrollTop = latest ? latest.offsetTop - rows[0].offsetTop - log.clientHeight / 2 : 0;
    },
  };
}
