// The typesetter, the grammars and the clipper, as they are built.
import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import svgpath from "svgpath";
import { findPartsWith, loadPart, modulesIn } from "../../package/shared/parts.js";
import { ROOT } from "../../scripts/lib/server.js";

findPartsWith(modulesIn(pathToFileURL(`${ROOT}/.tools/public/`)));
const { typeset } = await loadPart("live/typesetter");
const keysOf = (tex) => typeset(tex, 100, false).symbols.map(({ key }) => key);

function boxOf(d) {
  const [xs, ys] = [[], []];
  svgpath(d).iterate((_, index, x, y) => void (index > 0 && (xs.push(x), ys.push(y))));
  return { left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) };
}

test("a formula is centred on its ink, and an x stands on the baseline", () => {
  const { symbols, baseline } = typeset("x^2", 100, false);
  const whole = boxOf(symbols.map(({ d }) => d).join(""));
  assert.ok(Math.abs(whole.left + whole.right) < 0.01 && Math.abs(whole.top + whole.bottom) < 0.01);
  const x = boxOf(symbols[0].d);
  // Computer Modern's x-height is 0.43 em, and round letters overshoot by 0.01.
  assert.ok(Math.abs(x.bottom - baseline - 1) < 1 && Math.abs(baseline - x.top - 44) < 1);
});

test("the environments, alphabets and symbols of AMS are all outlines", () => {
  const environments = [
    "align",
    "align*",
    "gather",
    "multline",
    "aligned",
    "cases",
    "pmatrix",
    "Vmatrix",
    "smallmatrix",
  ];
  for (const tex of [
    ...environments.map((name) => `\\begin{${name}}a\\\\b\\end{${name}}`),
    String.raw`\begin{equation}\begin{split}a&=b\\&=c\end{split}\tag{1}\end{equation}`,
    String.raw`\begin{alignat}{2}a&=b&c&=d\end{alignat} `,
    String.raw`\begin{CD}A@>f>>B\\@VVV@|\\C@=D\end{CD}`,
    String.raw`\mathbb{R}\mathfrak{g}\mathcal{L}\mathscr{F}\boldsymbol{\alpha}\varGamma\digamma\beth`,
    String.raw`\nleqslant\subsetneqq\rightsquigarrow\therefore\blacksquare\varnothing\lvert x\rVert\circledS\checkmark`,
    String.raw`\iiint\idotsint\binom nk\cfrac12\sideset{}{'}\sum\substack{a\\b}\xleftarrow[a]{b}\dddot x`,
    String.raw`\DeclareMathOperator{\tr}{tr}\tr\operatorname*{argmax}_x\boxed{x}\pmod n\text{if $x$}`,
  ]) {
    const { symbols } = typeset(tex, 30, false);
    assert.ok(symbols.length > 1, tex);
    for (const { d } of symbols) assert.match(d, /^M[-\d .MLHVQCZe]+$/, tex);
  }
});

test("a stretched bracket or brace is one symbol, as long as what it spans", () => {
  const tall = typeset(String.raw`\left(\begin{matrix}1\\1\\1\\1\\1\end{matrix}\right)`, 100, false).symbols;
  assert.equal(tall.map(({ key }) => key).join(""), "(11111)");
  const [bracket, first] = tall.map(({ d }) => boxOf(d));
  assert.ok(first.top - bracket.top > 0 && first.top - bracket.top < 30);
  const wide = typeset(String.raw`\underbrace{11111111}`, 100, false).symbols;
  const brace = boxOf(wide[8].d);
  assert.ok(Math.abs(brace.right - brace.left - 400) < 10);
});

test("a symbol has one key at any size, and another in another alphabet", () => {
  assert.deepEqual(keysOf("y^{y^y}"), Array(3).fill(keysOf("y")[0]));
  assert.deepEqual(keysOf(String.raw`\Big(\textstyle\sum`), keysOf(String.raw`(\sum`));
  assert.notDeepEqual(keysOf("R"), keysOf(String.raw`\mathbb R`));
});

test("bad TeX names the command, and no formula sees another's macros or the page", () => {
  assert.throws(() => keysOf(String.raw`\frak{1}\nope`), /Undefined control sequence \\nope/);
  assert.throws(() => keysOf(String.raw`\frac{1}`), /Missing argument for \\frac/);
  assert.throws(() => keysOf(String.raw`\begin{nope}`), /Unknown environment 'nope'/);
  assert.throws(() => keysOf(String.raw`\def\a{\a}\a`), /maximum macro substitution/);
  assert.deepEqual(keysOf(String.raw`\newcommand{\one}{1}\one`), ["1"]);
  for (const name of ["one", "href", "require", "style"])
    assert.throws(() => keysOf(`\\${name}{a}{b}`), /Undefined control sequence/);
});

test("a formula has a line of text, colours, and characters that its font lacks", () => {
  const { spoken } = typeset(String.raw`f'(x)=\frac{a+b}{2}+\sqrt{x_1^2}`, 30, false);
  assert.equal(spoken, "f′(x) = (a + b)/2 + √(x_1^2)");
  const { symbols } = typeset(String.raw`{\color{sky}x}\text{ж}`, 30, false);
  assert.deepEqual(
    [symbols[0].fill, symbols[1].text.text, Math.round(symbols[1].text.size)],
    ["sky", "ж", 30],
  );
});

test("each language's keywords, numbers, texts and comments have their colours", async () => {
  for (const [language, source] of Object.entries({
    python: 'def f():\n  return g(1, "s") # c',
    javascript: 'function f() {\n  return g(1, "s"); } // c',
    rust: 'fn f() {\n  return g(1, "s"); } // c',
    java: 'class A { int f() {\n  return g(1, "s"); } } // c',
    cpp: 'int f() {\n  return g(1, "s"); } // c',
  })) {
    const lines = (await loadPart(`live/grammar-${language}`)).colour(source);
    assert.equal(lines.map((runs) => runs.map(([text]) => text).join("")).join("\n"), source);
    const colours = new Map(lines[1]);
    assert.deepEqual(
      ["return", "g", "1", '"s"'].map((text) => colours.get(text)),
      ["iris", "sky", "accent", "jade"],
      language,
    );
    assert.equal(lines[1].at(-1)[1], "muted");
  }
});

test("boolean operations give the areas of two overlapping squares, whichever way they wind", async () => {
  const { combined } = await loadPart("live/clipper");
  const areaOf = (d) => {
    let [area, start] = [0];
    svgpath(d).iterate(([command, ...end], _, x, y) => {
      if (command === "M") return void (start = end);
      const [toX, toY] = command === "Z" ? start : end;
      area += (x * toY - toX * y) / 2;
    });
    return Math.abs(area);
  };
  const [a, b] = ["M0 0L10 0L10 10L0 10Z", "M5 5L5 15L15 15L15 5Z"];
  const areas = ["union", "intersection", "difference", "exclusion"].map((name) =>
    areaOf(combined(name, [a], [b])),
  );
  assert.deepEqual(areas, [175, 25, 75, 150]);
  assert.equal(areaOf(combined("union", [a, b], [])), 175);
  assert.equal(areaOf(combined("difference", [a], ["M2 2L4 2L4 4L2 4Z"])), 96);
});
