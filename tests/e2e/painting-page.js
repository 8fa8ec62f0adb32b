// The page of painting.test.js: one player of documents, and pictures of its frames as data: URLs.
import { prepareDocument, svgOf } from "../../package/shared/document.js";
import { hostOf, openPlayer } from "../../package/shared/host.js";
import { load } from "../../package/shared/loader.js";
import { loadPart } from "../../package/shared/parts.js";

const contexts = new Set();
const events = [];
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
let player;

window.easel = {
  contexts,
  events,
  async show(text) {
    const Player = await load(loadPart("documents"));
    const source = await prepareDocument(Player, text);
    if (player) return hostOf(player).replace(source);
    player = openPlayer(Player, screen, source);
    for (const type of ["contextlost", "contextrestored"]) hostOf(player).on(type, () => events.push(type));
  },
  theme: (theme) => void (player.theme = theme),
  frame: (time, options) => (hostOf(player).drawOn(sheet, time, null, options), sheet.toDataURL()),
  drawnAt: (times) => times.map((time) => hostOf(player).drawOn(sheet, time, null, { skipUnchanged: true })),
  reading: (time) => (player.seek(time), player.draw(), screen.getAttribute("aria-description")),
  async svg(time) {
    const image = new Image();
    image.src = `data:image/svg+xml,${encodeURIComponent(await svgOf(player, time))}`;
    await image.decode();
    // An SVG's own fonts and pictures may arrive after it has.
    const context = sheet.getContext("2d");
    for (let before; ; await new Promise(requestAnimationFrame)) {
      context.reset();
      context.drawImage(image, 0, 0);
      if (before === (before = sheet.toDataURL())) return before;
    }
  },
  loseContext: () => loser.loseContext(),
  restoreContext: () => loser.restoreContext(),
};
