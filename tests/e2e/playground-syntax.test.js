// The sentences for syntax errors. These tests need no browser.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import test from "node:test";
import { explainSyntaxError } from "../../www/playground/syntax.js";

const REPORTED = { message: "unexpected token", line: 99 };
const UNEXPLAINED = { message: "syntax error: unexpected token", line: 99 };

test("a common mistake is named, at its own line", () => {
  const mistakes = [
    ["stage.circle();\n}\nstage.rect();", 2, "an extra }"],
    ["for (;;) {\n  f();\n  }\n  g();\n}", 3, "an extra }"],
    ["f({ x: 1 }});", 1, "an extra }"],
    ["if (a) {\n  f();\ng();", 1, "a } is missing"],
    ["for (;;) {\n  if (a) {\n    f();\n  g();\n}\nh();", 2, "a } is missing"],
    ["\nf({ x: 1 );\ng();", 2, "a } is missing"],
    ["{\n  f(1, [2];\n}", 2, "a ) is missing"],
    ["function hop() {\n  await stage.wait(1);\n}", 2, "only in an async function"],
    ["async function all() {\n  dots.forEach((dot) =>\n    await hop(dot));\n}", 3, "only in an async"],
    ["const a = { hop() {\n await b; } };", 2, "only in an async"],
    ['// Title\nimport { gsap } from "gsap";', 2, "cannot import"],
    ["export default 1;", 1, "cannot export"],
    ['// “Fine”\nf("‘fine’");\nstage.text(“Hi (there”);', 3, "“ is a curly quote"],
    ["\nf({ x: −1 });", 2, "− is a dash"],
    ["f();\nst\u200bage.circle();", 2, "zero-width space, U+200B) in column 3"],
    ['f();\nstage.text("Hi);\ng();', 2, 'no closing "'],
  ];
  for (const [source, line, words] of mistakes) {
    const problem = explainSyntaxError(source, REPORTED);
    assert.ok(problem.message.includes(words), `${JSON.stringify(source)}: ${problem.message}`);
    assert.equal(problem.line, line, source);
  }
});

test("sound code is never blamed for a mistake elsewhere", () => {
  const folder = new URL("../../www/playground/examples/", import.meta.url);
  const examples = readdirSync(folder).filter((name) => name.endsWith(".js"));
  const sources = examples.map((name) => readFileSync(new URL(name, folder), "utf8"));
  sources.push('f("{", /[(]/, `${a}}`); // )\n/* ] */ const b = { async c() { await d; } };');
  for (const source of sources)
    assert.deepEqual(explainSyntaxError(`${source}\nlet z = ;`, REPORTED), UNEXPLAINED);
});
