// Works out from the arguments what is to be written where, before anything is.
import { statSync } from "node:fs";
import { basename, extname, join, resolve } from "node:path";

/** @import { Format, Options } from "./types.js" */

/** @type {Format[]} */
export const FORMATS = ["mp4", "webm", "gif", "png", "svg", "html", "gasket.json"];

const [MOTION, STILLS] = [FORMATS.slice(0, 3), FORMATS.slice(3, 5)];
/** The options that only some formats have a use for. @type {Partial<Record<keyof Options, Format[]>>} */
const USES = {
  fps: MOTION,
  from: MOTION,
  to: MOTION,
  hold: MOTION,
  at: STILLS,
  steps: STILLS,
  size: [...MOTION, ...STILLS],
  transparent: ["webm", "gif", ...STILLS],
  live: ["html"],
};

/**
 * @param {string[]} scripts
 * @param {Options} options
 * @returns {{ format: Format, jobs: { script: string, stem: string }[] }} A stem is an output's path
 *   without its extension.
 */
export function planJobs(scripts, options) {
  const { out = "./" } = options;
  const isFolder = /[/\\]$/.test(out) || statSync(out, { throwIfNoEntry: false })?.isDirectory();
  const named = isFolder ? undefined : FORMATS.find((format) => out.toLowerCase().endsWith(`.${format}`));
  if (!isFolder && !named && (extname(out) || (scripts.length === 1 && !options.format)))
    throw new Error(`--out must end in a slash for a folder, or else in one of .${FORMATS.join(", .")}`);
  if (named && scripts.length > 1) throw new Error(`${scripts.length} scripts need a folder for --out`);
  if (named && options.format && named !== options.format)
    throw new Error(`--format is ${options.format}, but --out ends in .${named}`);

  const format = named ?? options.format ?? (options.steps || options.at !== undefined ? "png" : "mp4");
  for (const [option, formats] of Object.entries(USES)) {
    if (option in options && !formats.includes(format))
      throw new Error(`--${option} is for ${formats.join(", ")}, and not for ${format}`);
  }

  const jobs = scripts.map((script) => ({
    script,
    stem: named ? out.slice(0, -named.length - 1) : join(out, basename(script).replace(ENDING, "")),
  }));
  checkApart(jobs, format);
  return { format, jobs };
}

const ENDING = /(\.m?js|(\.gasket)?\.json)?(\.txt)?$/i;

/**
 * Refuses a run in which one file would be written over another.
 * @param {{ script: string, stem: string }[]} jobs
 * @param {Format} format
 */
function checkApart(jobs, format) {
  const scripts = new Set(jobs.map(({ script }) => resolve(script)));
  /** @type {Map<string, string>} */
  const makers = new Map();
  for (const { script, stem } of jobs) {
    const path = `${stem}.${format}`;
    if (scripts.has(resolve(path))) throw new Error(`${path} would be written over; choose another --out`);
    if (makers.has(path)) throw new Error(`${makers.get(path)} and ${script} would both make ${path}`);
    makers.set(path, script);
  }
}
