// The time of a tick as a bar chart in SVG. It brings its own backdrop, so it suits any page.
import { PEERS } from "./measures.js";
import { NAMES, duration, figure } from "../../names.js";

const [WIDTH, LEFT, RIGHT, TOP, ROW] = [720, 160, 660, 68, 30];
const [BACKDROP, INK, MUTED, BAR, ACCENT] = ["#fffdf8", "#1f2230", "#5c6070", "#b9b5a9", "#c2410c"];

/** @param {import("../batch.js").Results} results */
export function chartOf({ scale, cubic }) {
  const bars = ["copy", "batch", "loop", ...PEERS]
    .map((name) => ({ name, ms: cubic[name].tick.median }))
    .sort((a, b) => a.ms - b.ms);
  // The slowest peer would squeeze the others to nothing, so its bar is cut short.
  const longest = 1.15 * bars[bars.length - 2].ms;
  const rows = bars.map(({ name, ms }, index) => {
    const [y, length] = [
      TOP + index * ROW,
      Math.max(1.5, ((RIGHT - LEFT - 20) * Math.min(ms, longest)) / longest),
    ];
    const ink = name === "batch" ? `fill="${ACCENT}" font-weight="700"` : `fill="${INK}"`;
    return [
      `<text x="${LEFT - 12}" y="${y + 14}" text-anchor="end" ${ink}>${NAMES[name]}</text>`,
      `<rect x="${LEFT}" y="${y}" width="${length.toFixed(1)}" height="19" fill="${name === "batch" ? ACCENT : BAR}"/>`,
      ms > longest ? `<path d="M${RIGHT - 50} ${y - 2}l-8 23" stroke="${BACKDROP}" stroke-width="6"/>` : "",
      `<text x="${(LEFT + length + 8).toFixed(1)}" y="${y + 14}" ${ink}>${duration(ms)}</text>`,
    ].join("");
  });
  const [title, height] = [
    `One frame of ${figure(scale.count)} moving objects`,
    TOP + bars.length * ROW + 10,
  ];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" viewBox="0 0 ${WIDTH} ${height}" role="img" font-family="system-ui, sans-serif" font-size="13">`,
    `<title>${title}</title>`,
    `<rect width="${WIDTH}" height="${height}" rx="12" fill="${BACKDROP}"/>`,
    `<text x="20" y="30" font-size="16" font-weight="700" fill="${INK}">${title}</text>`,
    `<text x="20" y="50" fill="${MUTED}">x, y and rotation, cubic in-out, staggered. Shorter is better.</text>`,
    ...rows,
    "</svg>\n",
  ].join("\n");
}
