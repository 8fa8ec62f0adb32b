// How entrants and numbers are written, in the tables and in the chart.
import { readFileSync } from "node:fs";

/** @param {string} name An installed package. */
export const versionOf = (name) =>
  JSON.parse(readFileSync(new URL(`node_modules/${name}/package.json`, import.meta.url), "utf8")).version;

/** @type {Record<string, string>} */
export const NAMES = {
  batch: "gasket-motion",
  gsap: "GSAP",
  anime: "anime.js",
  tween: "tween.js",
  motion: "Motion",
  loop: "Hand-written loop",
  copy: "Copying the output",
};

/**
 * Three significant digits, with thousands grouped.
 * @param {number} number
 */
export const figure = (number) => number.toLocaleString("en", { maximumSignificantDigits: 3 });

/** @param {number} ms */
export const duration = (ms) => (ms < 0.05 ? `${figure(1000 * ms)} µs` : `${figure(ms)} ms`);
