// Text: its direction, its fonts, and how it is written in.
import assert from "node:assert/strict";
import { assertClose, difference } from "../harness.js";
import { inkedColumns } from "./easel.js";

const centre = { x: 400, y: 225 };

export async function texts(t, { browser, call, paint, expectSvg }) {
  await t.test("the first frame in each face is as wide as the script measured", async () => {
    const text = "Wave To office, Ελλάδα, Привет";
    for (const style of [{ font: "sans" }, { font: "serif", italic: true, bold: true }, { font: "mono" }]) {
      const left = async (align) =>
        inkedColumns(
          await paint([
            { kind: "text", text, size: 40, align, x: align === "left" ? 20 : 780, y: 225, ...style },
          ]),
        )[0];
      // Both put the same letter first, and they are the width apart.
      const width = 760 - ((await left("right")) - (await left("left")));
      // On Linux, WebKit rounds the width of each letter.
      const tolerance = browser === "webkit" && style.font !== "mono" ? 0.02 * width : 1.5;
      assertClose(width, 40 * (await call("recordedWidth", style, text)), tolerance);
    }
  });

  await t.test("a right-to-left sentence ends at the left", async () => {
    const [left, right] = inkedColumns(await paint([{ kind: "text", text: "שלום!", size: 100, ...centre }]));
    // The mark has a gap above its dot, and is otherwise as narrow as a stem.
    const alone = await paint([{ kind: "text", text: "!", size: 100, ...centre }]);
    const [from, to] = inkedColumns(alone);
    const whole = await paint([{ kind: "text", text: "שלום!", size: 100, ...centre }]);
    const column = (picture, x) =>
      Array.from({ length: 120 }, (_, y) => picture.at(Math.round(x), 165 + y)[1] < 128);
    const likeness = (x) =>
      column(whole, x).filter((ink, y) => ink === column(alone, (from + to) / 2)[y]).length;
    assert.ok(likeness(left + (to - from) / 2) >= 118 && likeness(right - (to - from) / 2) < 118);
  });

  await t.test("text that is being written lies where the whole will", async () => {
    for (const [text, side] of [
      ["Hello", 0],
      ["שלום", 1],
    ]) {
      const ends = async (draw) =>
        inkedColumns(await paint([{ kind: "text", text, size: 100, draw, ...centre }]));
      const [whole, part] = [await ends(1), await ends(0.5)];
      assertClose(part[side], whole[side], 1);
      assert.ok(Math.abs(part[1 - side] - whole[1 - side]) > 50);
    }
  });

  await t.test("text glides between pixels", async () => {
    const weight = async (y) => {
      const { at } = await paint([{ kind: "text", text: "T", size: 60, fill: "black", x: 400, y }]);
      const inks = Array.from({ length: 100 }, (_, row) => 255 - at(390, 180 + row)[0]);
      return inks.reduce((sum, ink, row) => sum + ink * row, 0) / inks.reduce((sum, ink) => sum + ink);
    };
    assertClose((await weight(225.5)) - (await weight(225)), 0.5, 0.2);
  });

  await t.test(
    "letters that join, or run against their line, keep their places while it is written",
    async () => {
      for (const text of ["مرحبا بالعالم", "abc שלום עולם def"]) {
        const written = (draw) => paint([{ kind: "text", text, size: 80, fill: "black", draw, ...centre }]);
        const whole = (await written(1)).data;
        for (const draw of [0.3, 0.55]) {
          const { data } = await written(draw);
          const strays = data.filter((part, at) => at % 4 === 1 && part < whole[at] - 100);
          assert.equal(strays.length, 0, `${text} at ${draw}`);
          assert.ok(difference(data, whole) > 0.002);
        }
      }
    },
  );

  await t.test("text in an SVG has the same fonts, and lies in the same places", async () => {
    const line = (row, text, rest) => ({ kind: "text", text, size: 36, x: 400, y: 30 + 50 * row, ...rest });
    await paint(
      [
        line(0, "Wave  To office", { font: "serif", italic: true, align: "right" }),
        line(1, "Ελλάδα Привет", { font: "mono", bold: true, align: "left" }),
        line(2, "שלום!", { align: "left" }),
        line(3, "Half written", { draw: 0.5, fill: "gradient(0, red, blue)" }),
        line(4, "Edged", { stroke: "red", strokeWidth: 6, rotate: 10 }),
        line(5.5, "A line that was\u2028wrapped", { align: "right" }),
      ],
      { captions: [{ time: 0, text: "And a caption" }] },
    );
    await expectSvg(0, 140, 0.001);
  });
}
