// Writes pkg/stage.d.ts, the types of a playground script, from the schema and the editor's help.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { KINDS } from "../../www/playground/inside/kinds.js";
import { THEMED } from "../../www/playground/inside/palette.js";
import { OPTIONS, optionsOf, propertiesOf, titled } from "../../www/playground/vocabulary/properties.js";
import { MEMBERS, STAGE } from "../../www/playground/vocabulary/words.js";
import { ROOT } from "../lib/server.js";

/** @import { Keys } from "../../www/playground/vocabulary/properties.js" */
/** @import { Word } from "../../www/playground/vocabulary/words.js" */

/** @type {(head: string, members: string[]) => string} */
const declared = (head, members) => `export interface ${head} {\n${members.join("")}}\n`;

/** @type {(keys: Keys | undefined, written: (name: string) => string) => string[]} */
const fields = (keys = {}, written) =>
  Object.entries(keys).map(([name, [type, help]]) => `  /** ${help} */\n  ${written(name)}: ${type};\n`);

/** @param {Word[]} words */
const methods = (words) =>
  words.flatMap(({ name, help, types }) => types.map((type) => `  /** ${help} */\n  ${name}${type};\n`));

/** @param {string} kind */
function shapeTypes(kind) {
  const type = titled(kind);
  // A script may put a label of its own in the place of the screen readers'.
  const fixed = Object.entries(propertiesOf(kind, "fixed")).filter(([name]) => name !== "label");
  return [
    declared(`${type}Values`, fields(propertiesOf(kind, "moving"), String)),
    declared(
      `${type} extends Shape<${type}Values>, ${type}Values`,
      fields(Object.fromEntries(fixed), (name) => `readonly ${name}`),
    ),
  ];
}

export default function writeStageTypes() {
  const declarations = [
    readFileSync(join(ROOT, "scripts/lib/stage-start.d.ts.txt"), "utf8"),
    `export type ThemeColour = ${Object.keys(THEMED)
      .map((name) => `"${name}"`)
      .join(" | ")};\n`,
    declared("Stage", methods(Object.values(STAGE).flat())),
    ...Object.entries(MEMBERS).map(([type, words]) => declared(type, methods(words))),
    ...Object.keys(KINDS).flatMap(shapeTypes),
    ...[...Object.keys(KINDS), ...Object.keys(OPTIONS)].map((name) =>
      declared(
        `${titled(name)}Options`,
        fields(optionsOf(name), (key) => `${key}?`),
      ),
    ),
  ];
  writeFileSync(join(ROOT, "pkg/stage.d.ts"), declarations.join("\n"));
}
