// The page's side of `gasket-motion preview`: shows a script's file, as another editor saves it.
import { sentenceOf } from "../../package/shared/message.js";
import { showNotice } from "../notice.js";
import { readSentImage } from "../playground/images.js";
import { nameOfScript } from "../playground/script-file.js";

/** @import { Script } from "../playground/drafts.js" */
/** @typedef {{ name: string, text: string, pictures: [name: string, base64: string][] }} Save */

const LOST = "The connection to gasket-motion preview is lost, so saves no longer show. Is it still running?";

/**
 * @param {import("../playground/project.js").Project} project
 * @param {Script} addressed What the page would show otherwise. After a reload, it has the controls' values.
 * @param {AbortSignal} signal
 * @returns {Promise<void>} Settles when a first script has been recorded.
 */
export function followFile(project, addressed, signal) {
  const saves = new EventSource("/saves");
  signal.addEventListener("abort", () => saves.close());
  let isFirst = true;
  let withdraw = () => {};
  /** @param {string[]} lines */
  const report = (lines) => {
    withdraw();
    if (lines.length > 0) withdraw = showNotice(lines, { until: signal });
  };

  /** @param {Save} save */
  const show = async ({ name, text, pictures }) => {
    const read = await Promise.allSettled(pictures.map(readSentImage));
    if (signal.aborted) return;
    report(read.flatMap((result) => (result.status === "rejected" ? sentenceOf(result.reason) : [])));
    project.follow(name, {
      source: text.replace(/\r\n?/g, "\n"),
      name: nameOfScript(name),
      values: isFirst && addressed.name === nameOfScript(name) ? addressed.values : [],
      images: read.flatMap((result) => (result.status === "fulfilled" ? result.value : [])),
    });
  };
  const showLoss = () => {
    if (signal.aborted) return;
    if (isFirst) project.open(addressed);
    project.stopFollowing();
    report([LOST]);
  };

  return new Promise((resolve) => {
    // A save with pictures takes a while to read, and a later one must not overtake it.
    let turn = Promise.resolve();
    /** @param {() => unknown} step */
    const inTurn = (step) => {
      turn = turn.then(async () => {
        await step();
        isFirst = false;
        resolve(project.settled());
      });
    };
    let isLost = false;
    saves.onmessage = ({ data }) => {
      isLost = false;
      inTurn(() => show(JSON.parse(data)));
    };
    // The browser keeps trying to connect, and reports each failure.
    saves.onerror = () => {
      if (!isLost) inTurn(showLoss);
      isLost = true;
    };
  });
}
