// The page of the tests of painting: one player of documents, and pictures of its frames as data: URLs.
import { prepareDocument, svgOf } from "../../../package/shared/document.js";
import { hostOf, openPlayer } from "../../../package/shared/host.js";
import { load } from "../../../package/shared/loader.js";
import { loadPart } from "../../../package/shared/parts.js";
import { advances, loadMetrics, missingMetrics } from "../../../package/shared/text-metrics.js";

const contexts = new Set();
const events = [];
const errors = [];
addEventListener("error", ({ message }) => errors.push(message));
addEventListener("securitypolicyviolation", ({ blockedURI }) => errors.push(blockedURI));
const { getContext } = HTMLCanvasElement.prototype;
let loser;
HTMLCanvasElement.prototype.getContext = function (kind, options) {
  const context = getContext.call(this, kind, options);
  contexts.add(kind);
  loser ??= context?.getExtension?.("WEBGL_lose_context");
  return context;
};

const [screen, sheet] = [0, 1].map(() =>
  Object.assign(document.createElement("canvas"), { width: 800, height: 450 }),
);
const written = new Image();
let player;

window.easel = {
  contexts: () => [...contexts],
  events,
  errors,
  async show(text) {
    const Player = await load(loadPart("documents"));
    const source = await prepareDocument(Player, text);
    if (player) return hostOf(player).replace(source);
    player = openPlayer(Player, screen, source);
    player.theme = "light";
    for (const type of ["contextlost", "contextrestored"]) hostOf(player).on(type, () => events.push(type));
  },
  theme: (theme) => void (player.theme = theme),
  frame: (time, options) => (hostOf(player).drawOn(sheet, time, null, options), sheet.toDataURL()),
  drawnAt: (times) => times.map((time) => hostOf(player).drawOn(sheet, time, null, { skipUnchanged: true })),
  reading: (time) => (player.seek(time), player.draw(), screen.getAttribute("aria-description")),
  async svg(time) {
    const url = `data:image/svg+xml,${encodeURIComponent(await svgOf(player, time))}`;
    if (written.src !== url) written.src = url;
    await written.decode();
    const context = sheet.cloneNode().getContext("2d");
    context.drawImage(written, 0, 0);
    return context.canvas.toDataURL();
  },
  /** In ems, as a script measures it. */
  async recordedWidth(style, text) {
    await loadMetrics(missingMetrics(style, text));
    return advances(style, text).reduce((sum, advance) => sum + advance);
  },
  /** A red and a blue half, as the browser encodes them. */
  encoded(type) {
    const context = Object.assign(sheet.cloneNode(), { width: 64, height: 32 }).getContext("2d");
    for (const [index, fillStyle] of ["red", "blue"].entries())
      Object.assign(context, { fillStyle }).fillRect(32 * index, 0, 32, 32);
    return context.canvas.toDataURL(type, 1);
  },
  loseContext: () => loser.loseContext(),
  restoreContext: () => loser.restoreContext(),
};
