// Records a script with the playground's own sandbox, and reads the saved document. It needs no browser.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import variant from "@jitl/quickjs-wasmfile-release-sync";
import { findPartsWith, modulesIn } from "../../package/shared/parts.js";
import { advances, loadMetrics, missingMetrics } from "../../package/shared/text-metrics.js";
import { documentText } from "../../www/playground/file.js";
import { KINDS } from "../../www/playground/inside/kinds.js";
import { asBounds } from "../../www/playground/outside/box.js";
import { record } from "../../www/playground/record.js";
import { openTools } from "../../www/playground/serve.js";

findPartsWith(modulesIn(new URL("../../.tools/public/", import.meta.url)));
const tools = await openTools({
  variant,
  interpreter: readFileSync(
    createRequire(import.meta.url).resolve("@jitl/quickjs-wasmfile-release-sync/wasm"),
  ),
  recorder: readFileSync(new URL("../../.tools/modules/recorder_bg.wasm", import.meta.url)),
});

const NAMES = "names:";

/**
 * What the page gets for a script.
 * `values` maps a control's name to its value, and `images` a picture's to `{ width, height, url }`.
 */
export function outcomeOf(source, { values = {}, images = {}, ...settings } = {}) {
  return record(
    { ...tools, ...settings },
    {
      source,
      values: Object.entries(values).map(([name, value]) => [name, String(value)]),
      images: Object.entries(images).map(([name, { width, height }]) => ({ name, width, height })),
    },
  );
}

/** `{ message, line }`, or nothing if the script runs. */
export const problemOf = async (source, options) => (await outcomeOf(source, options)).problem;

/** It throws if the script fails. Its shapes are known by the names of its outermost constants, or by index. */
export async function recorded(source, options = {}) {
  const constants = [...source.matchAll(/\bconst (?:\[([\w, ]+)\]|(\w+)) =/g)].flatMap(
    ([, list, name]) => list?.match(/\w+/g) ?? name,
  );
  const notes = [...new Set(constants)].map(
    (name) =>
      `if (typeof ${name} !== "undefined" && ${name}?.[Symbol.for("shape")]) console.log("${NAMES}${name}", ${name}[Symbol.for("shape")].index);`,
  );
  const outcome = await outcomeOf(`${source}\n;${notes.join("")}`, options);
  if (outcome.problem) throw new Error(`line ${outcome.problem.line}: ${outcome.problem.message}`);
  const scene = new Scene(source, outcome, options.images);
  await scene.loadFonts();
  return scene;
}

/** Each `time` is in seconds, or `{ pause: index }`. */
class Scene {
  #viewer;
  #indices;

  constructor(source, outcome, images = {}) {
    const lines = outcome.log.map(({ text }) => text);
    const named = lines
      .filter((line) => line.startsWith(NAMES))
      .map((line) => line.slice(NAMES.length).split(" "));
    this.outcome = outcome;
    this.log = lines.filter((line) => !line.startsWith(NAMES));
    this.text = documentText({ name: "", source, values: [] }, outcome.recording);
    this.json = JSON.parse(this.text);
    const pictures = Object.fromEntries(outcome.images.map((name) => [name, images[name].url]));
    this.#viewer = new tools.rust.Viewer(
      outcome.images.length > 0 ? JSON.stringify({ ...this.json, images: pictures }) : this.text,
    );
    this.#indices = new Map(named.map(([name, index]) => [name, Number(index)]));
    this.duration = this.#viewer.duration();
  }

  /** So that any text which it shows can be measured. */
  async loadFonts() {
    const characters = [...new Set(`${this.text}-.0123456789`)].join("");
    const texts = this.json.shapes.filter(({ kind }) => kind === "text");
    const styles = new Map(
      texts.map(({ font = "sans", bold, italic }) => [font + bold + italic, { font, bold, italic }]),
    );
    for (const style of styles.values()) await loadMetrics(missingMetrics(style, characters));
  }

  index(shape) {
    const index = typeof shape === "number" ? shape : this.#indices.get(shape);
    if (index === undefined) throw new Error(`the script has no shape called ${shape}`);
    return index;
  }

  /** Its values, with `text` as it reads, `visible` as it shows, and `fill` and `stroke` as colours. */
  shape(shape, time = 0, { theme } = {}) {
    return this.#seek(time).#state(this.index(shape), theme === "dark");
  }

  shapes(time = 0) {
    this.#seek(time);
    return this.json.shapes.map((_, index) => this.#state(index, false));
  }

  /** In the field, of the shape or of all that shows in it. */
  bounds(shape, time = 0) {
    return this.#measure(shape, time, (outlines) => asBounds(outlines.bounds() ?? [NaN, NaN, NaN, NaN]));
  }

  pointAt(shape, share, time = 0) {
    const [x, y] = this.#measure(shape, time, (outlines) => outlines.pointAt(share));
    return { x, y };
  }

  caption(time) {
    return this.#seek(time).#viewer.caption() ?? null;
  }

  svg(time = 0, { theme, width = 800, height = 450 } = {}) {
    return this.#seek(time).#viewer.svg(width, height, theme === "dark");
  }

  #seek(time) {
    if (typeof time === "number") this.#viewer.seek(time);
    else this.#viewer.seekPause(time.pause);
    return this;
  }

  #state(index, isDark) {
    const viewer = this.#viewer;
    const values = JSON.parse(viewer.values(index));
    const defaults = Object.entries(KINDS[values.kind].properties).map(([name, property]) => [
      name,
      property.default,
    ]);
    const [fill, stroke] = [false, true].map((isStroke) => viewer.colour(index, isStroke, isDark));
    const text = values.kind === "text" ? viewer.words(index) : undefined;
    return { ...Object.fromEntries(defaults), ...values, visible: viewer.isShown(index), fill, stroke, text };
  }

  #measure(shape, time, measure) {
    const outlines = new tools.rust.Outlines();
    const { shapes } = this.#seek(time).json;
    const add = (index) => {
      const { kind, font = "sans", bold, italic, clip } = shapes[index];
      const widthOf = (line) => advances({ font, bold, italic }, line).reduce((sum, step) => sum + step, 0);
      const widths =
        kind === "text"
          ? this.#viewer
              .words(index)
              .split(/[\n\u2028]/)
              .map(widthOf)
          : [];
      if (kind !== "group") return this.#viewer.addOutlineTo(outlines, index, Float64Array.from(widths));
      shapes.forEach(({ parent, kind }, child) => {
        if (parent === index && child !== clip && KINDS[kind].flat && this.#viewer.isShown(child)) add(child);
      });
    };
    add(this.index(shape));
    const result = measure(outlines);
    outlines.free();
    return result;
  }
}
