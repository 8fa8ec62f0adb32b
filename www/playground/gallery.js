// The examples as small pictures, by subject. Each is recorded and drawn when the dialog first shows it.
import * as documents from "../../.tools/modules/documents.js";
import { prepareDocument } from "../../package/shared/document.js";
import { hostOf, openPlayer } from "../../package/shared/host.js";
import { load } from "../../package/shared/loader.js";
import { sentenceOf } from "../../package/shared/message.js";
import { html } from "../dom.js";
import { currentTheme } from "../theme.js";
import { titleOf } from "./drafts.js";
import { EXAMPLES } from "./examples.js";
import { Recorder } from "./recorder.js";
import { startWorker } from "./start-worker.js";

/** @typedef {(typeof EXAMPLES)[0] & { canvas: HTMLCanvasElement, recording?: string }} Card */

/** In pixels, which is twice the size at which a picture shows. */
const SIZE = { width: 480, height: 270 };

/**
 * @param {(script: import("./drafts.js").Script) => void} open
 * @param {AbortSignal} signal
 */
export function createGallery(open, signal) {
  /** @type {Card[]} */
  const cards = EXAMPLES.map((example) => ({ ...example, canvas: html("canvas", SIZE) }));
  /** @param {Card} card */
  const choice = ({ script, canvas }) => {
    const button = html("button", {}, canvas, titleOf(script));
    button.onclick = () => open(script);
    return button;
  };
  const subjects = [...new Set(cards.map(({ subject }) => subject))].map((subject) => {
    const choices = cards.filter((card) => card.subject === subject).map(choice);
    return html("section", {}, html("h3", {}, subject), html("form", { method: "dialog" }, ...choices));
  });
  const status = html("p", { role: "status" });
  const dialog = html(
    "dialog",
    { class: "sheet gallery", "aria-labelledby": "gallery-title", closedby: "any" },
    html(
      "form",
      { method: "dialog" },
      html("h2", { id: "gallery-title" }, "Examples"),
      html("button", {}, "Close"),
    ),
    status,
    ...subjects,
  );
  const button = html("button", { type: "button" }, "Examples");
  button.onclick = () => {
    const closing = new AbortController();
    dialog.onclose = () => closing.abort();
    signal.addEventListener("abort", () => closing.abort(), { signal: closing.signal });
    status.textContent = "";
    dialog.showModal();
    drawAll(
      cards,
      closing.signal,
      (error) => (status.textContent = `A picture is missing: ${sentenceOf(error)}`),
    );
  };
  return [button, dialog];
}

/**
 * Draws the pictures that are missing, or are in the other theme.
 * @param {Card[]} cards
 * @param {AbortSignal} signal
 * @param {(error: unknown) => void} report
 */
async function drawAll(cards, signal, report) {
  const theme = currentTheme();
  /** @type {Recorder | undefined} */
  let recorder;
  for (const card of cards.filter(({ canvas }) => canvas.dataset.drawn !== theme)) {
    if (signal.aborted) return;
    if (!card.recording) {
      const outcome = await (recorder ??= new Recorder(signal, startWorker)).record(card.script);
      if (outcome?.problem) report(new Error(outcome.problem.message));
      card.recording = outcome?.recording;
    }
    if (card.recording) await draw(card, card.recording, theme).catch(report);
  }
}

/** @type {(card: Card, recording: string, theme: "light" | "dark") => Promise<void>} */
async function draw({ canvas, still }, recording, theme) {
  const Player = await load(documents);
  const player = openPlayer(Player, html("canvas"), await prepareDocument(Player, recording));
  try {
    player.theme = theme;
    hostOf(player).drawOn(canvas, still * player.duration, null, { captions: false });
    canvas.dataset.drawn = theme;
  } finally {
    player.destroy();
  }
}
