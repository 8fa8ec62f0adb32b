// Solids and surfaces, which WebGL draws under the flat shapes.
import assert from "node:assert/strict";
import { assertClose, difference, until } from "../harness.js";
import { BLUE, over } from "./easel.js";

export async function solids(t, { page, call, frame, paint, expectSvg }) {
  const sheet = (y, rest) => ({
    kind: "mesh",
    points: [
      [-1, y, -1],
      [1, y, -1],
      [-1, y, 1],
      [1, y, 1],
    ],
    ...rest,
  });
  const middle = async (shapes, options) => (await paint(shapes, {}, options)).at(400, 225);

  await t.test("a solid fades evenly, under the flat shapes", async () => {
    for (const solid of [{ kind: "sphere", y: 0.5 }, { kind: "tile", y: 0.35 }, sheet(0)]) {
      // Without a ground, nothing lies behind it.
      const others = [{ kind: "mesh" }, { kind: "rect", x: 400, y: 260, width: 9, height: 9, fill: "blue" }];
      const [whole, half] = [
        await paint([solid, ...others]),
        await paint([{ ...solid, opacity: 0.5 }, ...others]),
      ];
      half.expect(400, 225, over(whole.at(400, 225).slice(0, 3), 0.5));
      half.expect(400, 260, BLUE);
    }
  });

  await t.test("a translucent solid casts an even shadow, of its share", async () => {
    // The lamp is at the left, so this stretch of the ground lies in the box's shadow.
    const stretch = async (opacity) => {
      const lit = [
        { kind: "light", x: -1, y: 1, z: 0 },
        { kind: "camera", tilt: 90, zoom: 0.4 },
      ];
      const { at } = await paint([{ kind: "box", y: 0.5, opacity }, ...lit]);
      return Array.from({ length: 20 }, (_, x) => at(485 + x, 225)[0]);
    };
    const [none, half, whole] = [await stretch(0.01), await stretch(0.5), await stretch(1)];
    assert.ok(none[0] - whole[0] > 50);
    half.forEach((red, x) => assertClose(red, (none[x] + whole[x]) / 2, 3));
  });

  await t.test("solids with no ground are framed in the middle, whatever their shape", async () => {
    const ring = (y, radius) => [
      [radius, y, 0],
      [0, y, radius],
      [-radius, y, 0],
      [0, y, -radius],
      [radius, y, 0],
    ];
    const spindle = {
      kind: "mesh",
      columns: 5,
      points: [...ring(-1, 0), ...ring(0, 1), ...ring(1, 0)],
      fill: "blue",
    };
    const { at } = await paint([spindle]);
    const inked = Array.from({ length: 450 }, (_, y) => y).filter((y) => at(400, y)[0] < 200);
    assertClose(inked[0], 0.075 * 450, 3);
    assertClose(inked.at(-1), 0.925 * 450, 3);
  });

  await t.test("a surface is lit on the side that faces the lamp, whichever that is", async () => {
    const brightness = async (tilt, y) =>
      (
        await middle([sheet(0, { fill: "grey" }), { kind: "camera", tilt }, { kind: "light", x: 0, y, z: 0 }])
      )[0];
    assert.ok((await brightness(60, 1)) > (await brightness(60, -1)) + 25);
    assert.ok((await brightness(-60, -1)) > (await brightness(-60, 1)) + 25);
  });

  await t.test("a pinned group lies where its point shows", async () => {
    const ball = { kind: "sphere", x: 2, y: 1, z: -1, radius: 0.1, fill: "red" };
    const scene = [ball, { kind: "box", y: 0.5, fill: "white" }, { kind: "camera", turn: 20 }];
    const { data } = await paint([
      ...scene,
      { kind: "group", pinned: true, x: 2, y: 1, z: -1 },
      { kind: "circle", radius: 2, fill: "blue", parent: 3 },
    ]);
    const pixels = Array.from({ length: data.length / 4 }, (_, at) => at);
    const dot = pixels.find((at) => data[4 * at] === 0 && data[4 * at + 2] === 255);
    const [red, green] = (await paint(scene)).at(dot % 800, Math.floor(dot / 800));
    assert.ok(red > 150 && green < 100);
  });

  await t.test("they are in a transparent export, and in an SVG", async () => {
    const { at } = await paint([{ kind: "box", y: 0.5 }], {}, { transparent: true });
    assert.deepEqual([at(400, 225)[3], at(0, 0)[3]], [255, 0]);
    await expectSvg(0, 8, 0.001);
  });

  await t.test("a lost context is told, refused by an export, and got over", async () => {
    const before = await frame(0);
    await call("loseContext");
    await until(page, () => window.easel.events.includes("contextlost"));
    await assert.rejects(frame(0), /context was lost/);
    await call("restoreContext");
    await until(page, () => window.easel.events.includes("contextrestored"));
    assert.equal(difference(before.data, (await frame(0)).data, 0), 0);
  });
}
