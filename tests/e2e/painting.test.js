// What documents look like, in every engine. Firefox and WebKit need a display: scripts/test gives them one.
import assert from "node:assert/strict";
import { test } from "node:test";
import { openEasel } from "./painting/easel.js";
import { flatShapes } from "./painting/flat.js";
import { formatOne } from "./painting/format-1.js";
import { pictures } from "./painting/images.js";
import { solids } from "./painting/solids.js";
import { texts } from "./painting/text.js";
import { DRIVEN } from "./webdriver.js";

for (const browser of new Set(["chromium", ...DRIVEN])) {
  test(`painting in ${browser}`, async (t) => {
    const easel = await openEasel(t, browser);
    // The first also checks that it has loaded nothing that only the others need.
    for (const tests of [flatShapes, texts, pictures, solids, formatOne]) await tests(t, easel);
    assert.deepEqual(await easel.page.evaluate(() => window.easel.errors), []);
  });
}
