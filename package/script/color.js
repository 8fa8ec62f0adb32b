// Reads CSS colours as far as a space and four numbers. The engine converts and mixes them.
import names from "color-name";
import { dimension } from "./text.js";

const HUE = 0;
/** What 100% stands for in each part. The order is that of crates/script/src/colors.rs. */
const SPACES = {
  oklab: [1, 0.4, 0.4],
  oklch: [1, 0.4, HUE],
  srgb: [1, 1, 1],
  hsl: [HUE, 100, 100],
  hwb: [HUE, 100, 100],
  lab: [100, 125, 125],
  lch: [100, 150, HUE],
  "display-p3": [1, 1, 1],
  "srgb-linear": [1, 1, 1],
};
/** @type {Record<string, number>} */
const DEGREES = { "": 1, deg: 1, grad: 0.9, rad: 180 / Math.PI, turn: 360 };

/** @type {(number: number, most: number) => number} */
const clamped = (number, most) => Math.min(Math.max(number, 0), most);

/**
 * @param {string} given
 * @returns {number[] | undefined} The space, its three parts, and alpha.
 */
export function readColor(given) {
  const text = given.trim().toLowerCase();
  if (text === "transparent") return readColor("#0000");
  if (Object.hasOwn(names, text)) return readColor(`rgb(${Reflect.get(names, text)})`);
  if (/^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/.test(text)) {
    const digits = text.slice(1).replace(/./g, text.length < 6 ? "$&$&" : "$&");
    const [r, g, b, alpha = 255] = (digits.match(/../g) ?? []).map((pair) => parseInt(pair, 16));
    return readColor(`rgb(${[r, g, b, alpha / 255]})`);
  }
  const [, name, inside = ""] = /^(rgb|hsl|hwb|(?:ok)?(?:lab|lch)|color)a?\((.*)\)$/s.exec(text) ?? [];
  const words = inside.trim().split(/\s*[,/\s]\s*/);
  const space = Object.keys(SPACES).indexOf(
    name === "rgb" ? "srgb" : name === "color" ? `${words.shift()}` : name,
  );
  if (space < 0 || words.length < 3 || words.length > 4) return undefined;
  const wholes = name === "rgb" ? [255, 255, 255] : Object.values(SPACES)[space];
  const [a, b, c, alpha = 1] = words.map((word, at) => {
    const [amount = NaN, unit = ""] = word === "none" ? [0] : (dimension(word) ?? []);
    const whole = wholes[at] ?? 1;
    return amount * (whole === HUE ? DEGREES[unit] : unit === "%" ? whole / 100 : unit ? NaN : 1);
  });
  const parts = name === "rgb" ? [a, b, c].map((part) => clamped(part / 255, 1)) : [a, b, c];
  return [...parts, alpha].every(Number.isFinite) ? [space, ...parts, clamped(alpha, 1)] : undefined;
}
