// A file of the first format, beside the pictures that the release which wrote that format drew of it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { difference } from "../harness.js";
import { pictureOf } from "./easel.js";

const read = (name) => readFileSync(new URL(name, import.meta.url));

export async function formatOne(t, { call, frame }) {
  await call("show", read("format-1.gasket.json").toString());
  for (const [theme, time] of [
    ["dark", 1.5],
    ["light", 0.5],
  ]) {
    await t.test(`a file of format 1 looks as it did, in the ${theme} theme`, async () => {
      await call("theme", theme);
      const [now, then] = [await frame(time), pictureOf(read(`format-1-${theme}.png`))];
      // Edges are smoothed in another way, so a few differ much, and many a little.
      const [much, little] = [100, 8].map((tolerance) => difference(now.data, then.data, tolerance));
      assert.ok(much < 0.0002 && little < 0.02, `${much} and ${little} of the pixels differ`);
    });
  }
}
