// The pictures that a document holds.
import assert from "node:assert/strict";
import { BLUE, PAPER, RED } from "./easel.js";

const centre = { x: 400, y: 225 };
const halves = (attributes, more = "") =>
  `data:image/svg+xml;base64,${btoa(`<svg xmlns="http://www.w3.org/2000/svg" ${attributes}>
    <rect width="1" height="1" fill="red"/><rect x="1" width="1" height="1" fill="blue"/>${more}</svg>`)}`;

export async function pictures(t, { url, requests, call, paint, expectSvg }) {
  const urls = {
    "an SVG with a size": halves('width="2" height="1"'),
    "an SVG with a view box": halves('viewBox="0 0 2 1"'),
    "an SVG with both": halves('width="20mm" height="10mm" viewBox="0 0 2 1"'),
    "an SVG with HTML in it": halves('viewBox="0 0 2 1"', '<foreignObject width="1" height="1"/>'),
  };
  for (const type of ["png", "jpeg", "webp"]) urls[type] = await call("encoded", `image/${type}`);
  for (const [name, source] of Object.entries(urls)) {
    await t.test(`${name} is stretched over its shape, in an SVG too`, async () => {
      const image = { kind: "image", source: "a", width: 300, height: 400, y: 225 };
      const { expect } = await paint(
        [200, 600].map((x) => ({ ...image, x })),
        { images: { a: source } },
      );
      expect(52, 27, RED);
      expect(747, 422, BLUE);
      expect(400, 225, PAPER);
      await expectSvg(0, 100, 0.005);
    });
  }

  await t.test("an SVG picture is sharp, runs no script and makes no request", async () => {
    const file = `<svg xmlns="http://www.w3.org/2000/svg" width="2" height="1" onload="fetch('${url}ran')">
      <script>fetch("${url}ran")</script><image href="${url}asked.png" x="5" width="2" height="1"/>
      <rect width="1" height="1" fill="red"/></svg>`;
    const images = { a: `data:image/svg+xml;base64,${btoa(file)}` };
    const { expect } = await paint([{ kind: "image", source: "a", width: 400, height: 200, ...centre }], {
      images,
    });
    expect(398, 225, RED);
    expect(401, 225, PAPER);
    assert.deepEqual(
      requests.filter((path) => /\/(ran|asked)/.test(path)),
      [],
    );
  });
}
