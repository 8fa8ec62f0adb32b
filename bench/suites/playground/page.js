// Records scripts with the built site's own worker, and opens what they give.
import { record as recordShow } from "gasket-motion/script";
import * as documents from "../../../.tools/modules/documents.js";
import { prepareDocument } from "../../../package/shared/document.js";
import { hostOf, openPlayer } from "../../../package/shared/host.js";
import { load } from "../../../package/shared/loader.js";
import { findPartsWith, scriptsIn } from "../../../package/shared/parts.js";
import { BLANK, documentText } from "../../../www/playground/file.js";
import { Recorder } from "../../../www/playground/recorder.js";

/** Long enough for the worker to start its next sandbox. */
const REST_MS = 100;

findPartsWith(scriptsIn(new URL("/dist/", location.href)));
const Player = await load(documents);
const player = openPlayer(Player, document.createElement("canvas"), { document: BLANK });

/** @type {Recorder} */
let recorder;

/** @param {string} path */
export function start(path) {
  recorder = new Recorder(new AbortController().signal, () => new Worker(path, { type: "module" }));
}

const rest = () => new Promise((resolve) => setTimeout(resolve, REST_MS));

/**
 * The milliseconds from a script's text to its scene, ready to draw.
 * @param {string} source
 */
export async function record(source) {
  await rest();
  const began = performance.now();
  const outcome = await recorder.record({ source, values: [] });
  if (!outcome?.recording) throw new Error(outcome?.problem?.message);
  const text = documentText({ name: "", source: "", values: [] }, outcome.recording);
  hostOf(player).replace(await prepareDocument(Player, text));
  return performance.now() - began;
}

/** Where the last shape of the latest scene ends. */
export function lastX() {
  player.seek(player.duration);
  return /** @type {any} */ (player.state()).shapes.at(-1).x;
}

/**
 * The milliseconds that the library takes to record so many moves.
 * @param {number} count
 */
export async function recordWithLibrary(count) {
  await rest();
  const dot = { x: 0 };
  const began = performance.now();
  const show = await recordShow(async (stage) => {
    for (let i = 1; i <= count; i++) await stage.to(dot, { x: i % 800 }, { duration: 1 });
  });
  const elapsed = performance.now() - began;
  if (show.duration !== count) throw new Error(`the show lasts ${show.duration} s`);
  return elapsed;
}
