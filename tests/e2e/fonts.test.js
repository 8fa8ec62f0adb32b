// The bundled fonts, as the recorder measures them and as a browser draws them.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { allFaces, fontsFor, unicodeRange } from "../../package/shared/font-faces.js";
import { findPartsWith, loadPart, modulesIn } from "../../package/shared/parts.js";
import { advances, loadMetrics, missingMetrics } from "../../package/shared/text-metrics.js";
import { bundle } from "../../scripts/lib/bundling.js";
import { assertClose, useSite } from "./harness.js";

findPartsWith(modulesIn(new URL("../../dist/", import.meta.url)));
const { outputFiles } = await bundle("package/shared/fonts.js", "fonts.js", { write: false });
const site = useSite({
  files: {
    "/fonts.js": outputFiles[0].text,
    "/dist/empty.html": '<!doctype html><link rel="icon" href="icon.svg">',
  },
});

const SANS = { font: "sans" };

test("a text needs the subsets of its own letters, and no others", () => {
  const subsets = (text) => fontsFor(SANS, text).map((name) => name.replace("fonts/sans-400-normal-", ""));
  assert.deepEqual(subsets("Café — 5 €"), ["latin"]);
  assert.deepEqual(subsets("Ωμέγα"), ["greek"]);
  assert.deepEqual(subsets("Да, Łódź"), ["latin", "latin-ext", "cyrillic"]);
  assert.deepEqual(subsets("c\u030c"), ["latin", "latin-ext"]);
  assert.deepEqual(subsets("שלום数"), []);
  assert.deepEqual(fontsFor({ font: "mono", bold: true, italic: true }, "x"), [
    "fonts/mono-700-italic-latin",
  ]);
});

test("no character is in two subsets", () => {
  const faces = allFaces().filter(({ font, weight, slant }) => font + weight + slant === "sans400normal");
  const ranges = faces
    .flatMap((face) => unicodeRange(face).split(","))
    .map((range) => range.match(/[\dA-F]+/g).map((digits) => parseInt(digits, 16)))
    .sort(([one], [other]) => one - other);
  for (let at = 1; at < ranges.length; at++)
    assert.ok(ranges[at][0] > ranges[at - 1].at(-1), `${ranges[at]}`);
});

test("the licences ship with the fonts, and a part that is missing is named", async () => {
  for (const folder of ["pkg", "dist"]) {
    const files = readdirSync(new URL(`../../${folder}/gasket-scene-fonts`, import.meta.url));
    assert.equal(files.filter((file) => file.startsWith("LICENSE")).length, 3);
  }
  await assert.rejects(loadPart("fonts/none"), /^Error: gasket-scene-fonts\/none\.js could not be loaded/);
});

test("Node measures every face as a browser draws it", async (t) => {
  const texts = ["AVATAR, Type 1/2 -> 0.75", "Ωμέγα", "Привет", "Łódź", "Việt", "Cafe\u0301"];
  const page = await site.newPage(t);
  await page.goto(`${site.url}dist/empty.html`);
  const cases = ["sans", "serif", "mono"].flatMap((font) =>
    [0, 1, 2, 3].flatMap((face) =>
      texts.map((text) => [{ font, bold: face > 1, italic: face % 2 > 0 }, text]),
    ),
  );
  const drawn = await page.evaluate(async (cases) => {
    const { fontsFor, installFonts } = await import("/fonts.js");
    await installFonts(cases.flatMap(([style, text]) => fontsFor(style, text)));
    const context = document.createElement("canvas").getContext("2d");
    return cases.map(([{ font, bold, italic }, text]) => {
      context.font = `${italic ? "italic" : ""} ${bold ? "bold" : ""} 1000px "Gasket ${font}"`;
      return context.measureText(text).width / 1000;
    });
  }, cases);
  await loadMetrics([...new Set(cases.flatMap(([style, text]) => missingMetrics(style, text)))]);
  for (const [index, [style, text]] of cases.entries()) {
    const width = advances(style, text).reduce((sum, advance) => sum + advance);
    assertClose(width, drawn[index], 0.01);
  }
});
