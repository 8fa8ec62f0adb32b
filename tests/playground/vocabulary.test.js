// The help, the docs and the types know the words that the stage really has.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import ts from "typescript";
import { ROOT } from "../../scripts/lib/server.js";
import { KINDS } from "../../www/playground/inside/kinds.js";
import { OPTIONS, optionsOf } from "../../www/playground/vocabulary/properties.js";
import { MEMBERS, STAGE } from "../../www/playground/vocabulary/words.js";
import { problemOf, recorded } from "./recorded.js";

const read = (file) => readFileSync(join(ROOT, file), "utf8");
const namesIn = (table) =>
  Object.values(table)
    .flat()
    .map(({ name }) => name);
const scriptsIn = (file) => Array.from(read(file).matchAll(/```js\n(.*?)```/gs), ([, source]) => source);
const PAGES = ["docs/playground.md", "docs/reference.md", "docs/from-manim.md", "docs/presenting.md"];

test("every word of the stage has help, and every word of the help is on the stage", async () => {
  const { log } = await recorded(`
    console.log(Object.keys(stage).filter((name) => name !== "hold").sort());
    const shapes = [stage.axes(), stage.code("x", { language: "text" })];
    console.log(${JSON.stringify(namesIn(MEMBERS))}.filter((name) => shapes.every((shape) => shape[name] === undefined)));`);
  assert.deepEqual(
    log.map((line) => JSON.parse(line)),
    [namesIn(STAGE).sort(), []],
  );
});

test("the reference names every word, property and option", () => {
  const quoted = Array.from(read("docs/reference.md").matchAll(/`([^`\n]+)`/g), ([, code]) => code).join(" ");
  const keys = [...Object.keys(KINDS), ...Object.keys(OPTIONS)].flatMap((name) =>
    Object.keys(optionsOf(name)),
  );
  const missing = [...namesIn(STAGE), ...namesIn(MEMBERS), ...keys].filter(
    (name) => !new RegExp(`\\b${name}\\b`).test(quoted),
  );
  assert.deepEqual(missing, []);
});

test("every script in the docs runs", async () => {
  for (const source of PAGES.flatMap(scriptsIn)) assert.equal(await problemOf(source), undefined, source);
});

test("the types accept the examples and the docs' scripts, and refuse mistakes", () => {
  const folder = "www/playground/examples";
  const examples = readdirSync(join(ROOT, folder)).filter((file) => file.endsWith(".js"));
  const right = [...examples.map((file) => read(`${folder}/${file}`)), ...PAGES.flatMap(scriptsIn)];
  const wrong = [
    "stage.circle({ radios: 1 })",
    "stage.to(stage.rect(), { widht: 1 })",
    "stage.axes().plot(3)",
    "stage.maths('x')",
  ];
  const scripts = new Map(
    [...right, ...wrong].map((source, i) => [`/script-${i}.js`, `${source}\nexport {};`]),
  );
  const options = {
    checkJs: true,
    noEmit: true,
    strictNullChecks: false,
    target: ts.ScriptTarget.ES2022,
    module: ts.ModuleKind.ES2022,
    lib: ["lib.es2023.d.ts"],
    types: [],
  };
  const host = ts.createCompilerHost(options);
  host.readFile = (file) => scripts.get(file) ?? ts.sys.readFile(file);
  const types = join(ROOT, "pkg/stage.d.ts");
  const program = ts.createProgram([types, ...scripts.keys()], options, host);
  const errors = (file) =>
    program
      .getSemanticDiagnostics(program.getSourceFile(file))
      .map(
        ({ file, start, messageText }) =>
          `${file.text.slice(start, start + 40)}: ${ts.flattenDiagnosticMessageText(messageText, " ")}`,
      );
  const files = [...scripts.keys()];
  assert.deepEqual(
    [types, ...files.slice(0, right.length)].flatMap(errors).filter((error) => !error.startsWith("console")),
    [],
  );
  assert.deepEqual(
    files.slice(right.length).map((file) => errors(file).length),
    wrong.map(() => 1),
  );
});
