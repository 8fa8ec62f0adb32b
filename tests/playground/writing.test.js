// Formulas, listings, their letters, and matches in them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { TANGENT } from "../../bench/suites/playground/scripts.js";
import { formulas, near, showing } from "./pictures/checks.js";
import { problemOf, recorded } from "./recorded.js";

const LINEAR = `const linear = { duration: 1, ease: "linear" };`;
const logOf = async (source) => (await recorded(source)).log.map((line) => JSON.parse(line));

test("the lecture figure of a parabola and its slope runs as it is written", async () => {
  const scene = await recorded(TANGENT);
  assert.equal(scene.duration, 5);
  near(scene.bounds("dot", 5), { x: 400 + (280 * 2) / 3, y: 365 - (280 * 4) / 9 });
  assert.equal(scene.shape("slope", 5).text, "slope 4.0");
  assert.deepEqual([formulas(scene, 1), formulas(scene, 5)], [["f(x) = x^2"], ["f′(x) = 2x"]]);
});

test("a formula is centred where it is put, and its size can move", async () => {
  const scene = await recorded(`${LINEAR}
    const rule = stage.math("a + b", { x: 100, y: 50, size: 20 });
    await stage.to(rule, { size: 60 }, linear);`);
  const { width } = scene.bounds("rule", 0);
  near(scene.bounds("rule", 0.5), { x: 100, y: 50, width: 2 * width });
});

test("a formula that is aligned left grows to the right", async () => {
  const scene = await recorded(`${LINEAR}
    const rule = stage.math("a + b", { x: 100, align: "left" });
    await stage.to(rule, { size: 64 }, linear);`);
  near(scene.bounds("rule", 1), { left: 100, width: 2 * scene.bounds("rule", 0).width });
});

test("rows line up at their &, dollar signs around a formula go, and a label's text stays text", async () => {
  const [equals, counts] = await logOf(String.raw`
    console.log(stage.math("a + b &= c \\\\ &= d").find("=").map(({ bounds }) => bounds.x));
    const { label } = stage.brace(stage.rect(), "above", { label: "\\b^~% $x$" });
    console.log([stage.math("$x^2$"), stage.math("\\$5"), label].map(({ letters }) => letters.length));`);
  near(equals[0], equals[1]);
  assert.deepEqual(counts, [2, 2, 6]);
});

test("what a figure was made from can be read, and says that it cannot change", async () => {
  assert.deepEqual(await logOf("console.log(stage.axes().xRange)"), [[-6, 6]]);
  for (const source of [
    `stage.math("x").text = "y"`,
    `stage.code("x").size = 30`,
    `await stage.to(stage.axes(), { xRange: [0, 1] })`,
  ])
    assert.match((await problemOf(source)).message, /cannot change .* stage\.morph/, source);
});

test("text and formulas in a row share a baseline", async () => {
  const [[text, x]] = await logOf(String.raw`
    const [words, rule] = [stage.text("so", { size: 40 }), stage.math("x^{2^2}", { size: 40 })];
    stage.group([words, rule]).arrange();
    console.log([words.y + 0.35 * 40, rule.letters[0].bounds.bottom]);`);
  near(x, text + 0.4, 0.3);
});

test("bad TeX is an error on its line that names the command", async () => {
  const { message, line } = await problemOf(String.raw`stage.circle();${"\n"}stage.math("1 + \\nope{x}");`);
  assert.deepEqual([message, line], ["in this TeX: Undefined control sequence \\nope", 2]);
  for (const name of ["frac", "beta", "theta", "rho", "vec", "nabla"])
    assert.match(
      (await problemOf(`stage.math("1 + \\${name} 12")`)).message,
      new RegExp(`backslash of \\\\${name}\\.`),
    );
  assert.match((await problemOf("stage.math(4)")).message, /a formula must be TeX/);
  assert.equal(await problemOf("stage.math(`\n\t\tab\n\t+ c`)"), undefined, "a tab may indent");
});

test("a single backslash is an error, also where the TeX would be sound without it", async () => {
  for (const command of ["sin", "alpha", "Delta", "pi", "to", "xi", "underline", ",", "%"]) {
    for (const quote of ['"', "`"]) {
      const { message, line } = await problemOf(`\nstage.math(${quote}1 \\${command} 2${quote});`);
      assert.ok(message.includes(`took the backslash of \\${command}.`), message);
      assert.equal(line, 2);
    }
  }
  assert.match((await problemOf(String.raw`stage.axes({ xLabel: "$\omega$" })`)).message, /of \\omega/);
  const sound = [
    String.raw`stage.math("\\sin x \\\\ y"); /\d/.test("it\'s\n\u00e9\xe9\u{e9}"); // \sin`,
    "stage.math(String.raw`\\sin x \\, \\xi`);",
    String.raw`stage.text("no formula \here");`,
  ];
  for (const source of sound) assert.equal(await problemOf(source), undefined, source);
});

test("a script with no formula or listing loads nothing for them", async () => {
  const partsOf = async (source) =>
    (await recorded(source)).outcome.loaded.filter((name) => /typesetter|grammar|clipper/.test(name));
  assert.deepEqual(await partsOf(`stage.axes({ xLabel: "x", yLabel: "$5 or $6" }).plot(Math.sin)`), []);
  assert.deepEqual(await partsOf(`stage.code("x", { language: "rust" })`), ["live/grammar-rust"]);
});

test("find matches a run of symbols at any size", async () => {
  const [counts, same] = await logOf(String.raw`
    const rule = stage.math("x + y = e^{x + y} \\cdot \\frac{x+y}{\\mathrm{x}}");
    console.log(["x+y", "x", "\\mathrm x", "z"].map((tex) => rule.find(tex).length));
    console.log(rule.find("x+y")[1] === rule.find("x + y")[1] && rule.find("x")[0] === rule.letters[0]);`);
  assert.deepEqual([counts, same], [[3, 3, 1, 0], true]);
});

test("matches that overlap can each be painted and moved, and no other letter changes", async () => {
  const scene = await recorded(`${LINEAR}
    const rule = stage.math("a+b+c");
    const [a, , b, , c] = rule.letters;
    const [[ab], [bc]] = [rule.find("a+b"), rule.find("b+c")];
    await stage.to(ab, { fill: "red", y: "-=40" }, linear);
    await stage.to(bc, { fill: "blue", x: "+=30" }, linear);
    await stage.to(ab, { scale: 2 }, linear);
    console.log(a.fill, b.fill, c.fill);`);
  const shift = (name, time) =>
    ["x", "y"].map((axis) => scene.bounds(name, time)[axis] - scene.bounds(name, 0)[axis]);
  near(
    [shift("a", 0.5), shift("c", 1)],
    [
      [0, -20],
      [0, 0],
    ],
  );
  near(
    ["a", "b", "c"].map((name) => shift(name, 2)),
    [
      [0, -40],
      [30, -40],
      [30, 0],
    ],
  );
  near(scene.bounds("b", 3).width, 2 * scene.bounds("b", 0).width);
  assert.match(scene.log[0], /^(red|#ff0000) (blue|#0000ff) (blue|#0000ff)$/);
});

test("painting a match is one move for each letter, which starts from its own colour", async () => {
  const scene = await recorded(`${LINEAR}
    const code = stage.code("return 1; return 1;");
    const [word, digit] = code.lines[0].children;
    await stage.to(code.find("return 1"), { fill: "red" }, { ...linear, stagger: 1 });`);
  const fills = (time) => showing(scene, "text", time).map(({ fill }) => fill);
  assert.notEqual(scene.shape("word", 0.01).fill, scene.shape("digit", 0.01).fill);
  assert.deepEqual(fills(1), [fills(2)[0], fills(2)[0], ...fills(0).slice(2)]);
  assert.equal(fills(2)[4], fills(2)[0]);
  assert.ok(scene.text.length < 5000, `${scene.text.length} bytes`);
});

test("find goes on past the place where a text was wrapped", async () => {
  const [[letters, joined]] = await logOf(`
    const text = stage.text("one two three", { width: 110 });
    console.log([text.find("two three")[0].letters.map(({ text, y }) => text + Math.sign(y)).join(" "), text.find("ot").length]);`);
  assert.deepEqual([letters, joined], ["t-1 w-1 o-1 t1 h1 r1 e1 e1", 0]);
});

test("the letters of a text lie where the text had them, and go with it", async () => {
  const scene = await recorded(`${LINEAR}
    const word = stage.text("AVé 👍🏽x", { x: 100, align: "left", size: 50 });
    const before = word.bounds;
    const [first, , , , , last] = word.letters;
    console.log(word.letters.map(({ text }) => text).join("|"), word.find("Vé").length);
    console.log([word.bounds.width - before.width, first.bounds.left - before.left, last.bounds.right - before.right]);
    await stage.to(word, { y: "+=100", size: 100 }, linear);
    await stage.wait(1);
    word.text = "new";`);
  assert.equal(scene.log[0], "A|V|é| |👍🏽|x 1");
  near(JSON.parse(scene.log[1]), [0, 0, 0], 0.01);
  near(scene.bounds("last", 1), { y: 325, right: 100 + 2 * (scene.bounds("last", 0).right - 100) });
  assert.deepEqual(
    showing(scene, "text").map(({ text }) => text),
    ["new"],
  );
});

test("a listing is tidied and coloured, and its bar slides from line to line", async () => {
  const scene = await recorded(`${LINEAR}
    const code = stage.code("\\n    def f(x):\\r\\n\\t\\treturn x + 10\\n\\n    f(1)\\n  ", { language: "Python", size: 20, highlight: 1 });
    const [bar, first, second, , fourth] = code.children;
    console.log(code.lines.length, code.find("x").length, code.find("turn x")[0].letters.length, code.find("return")[0].fill);
    await stage.to(code, { highlight: 4 }, linear);
    await stage.to(code, { highlight: 0 }, linear);`);
  assert.equal(scene.log[0], "4 2 5 iris");
  near(scene.bounds("second", 0), { left: scene.bounds("first", 0).left + 4 * 12, width: 13 * 12 });
  near(
    [0, 0.5, 1].map((time) => scene.bounds("bar", time).y),
    [180, 225, 270],
  );
  near(scene.bounds("fourth", 0).y, 270);
  near(
    [1, 2].map((time) => scene.shape("bar", time).opacity),
    [0.25, 0],
    0.01,
  );
  assert.match(
    (await problemOf(`stage.code("x", { language: "cobol" })`)).message,
    /one of python, .*"cobol"/,
  );
  assert.match((await problemOf(`stage.circle().find("x")`)).message, /not on a circle/);
});

test("a connection stops short of a formula's box, and never starts between its symbols", async () => {
  const scene = await recorded(`
    const rule = stage.math("a ~~~~ b");
    const [down, back] = [stage.connect(rule, { x: 400, y: 400 }), stage.connect({ x: 0, y: 225 }, rule)];
    const none = stage.connect(rule, { x: 400, y: 225 });`);
  const { bottom, left } = scene.bounds("rule");
  near(scene.bounds("down").top, bottom + 6, 0.01);
  near(scene.bounds("back").right, left - 6, 0.01);
  near(scene.bounds("none").width, 0, 0.01);
});
