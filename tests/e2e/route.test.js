import assert from "node:assert/strict";
import { test } from "node:test";
import { formatRoute, parseRoute } from "../../package/shared/route.js";

const CASES = Number(process.env.PROPTEST_CASES ?? 5000);
const PIECES = [..."#/?&=;%+ ,.~_-\n\0é😀", "%2", "%3D", "%26", "%ff", "&amp;", "\ud800", "gasket", "t", "1"];

/** Seeded texts made of what matters to a URL. */
function* texts(count) {
  let seed = 1;
  const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
  while (count-- > 0) yield Array.from({ length: below(14) }, () => PIECES[below(PIECES.length)]).join("");
}

test("a link reads the same however it was mangled", () => {
  const clean = {
    scene: "gasket",
    settings: [
      ["depth", "4"],
      ["t", "1.2"],
    ],
  };
  for (const fragment of [
    "#/gasket?depth=4&t=1.2",
    "#gasket?depth=4&t=1.2",
    "#!/gasket/?depth=4&t=1.2/",
    "#/gasket?depth=4;t=1.2;",
    "#/gasket?depth=4&amp;t=1.2",
    "#/gasket?&depth=4&&t=1.2&",
    "#/gasket&depth=4&t=1.2",
    "#/gasket?%64epth=4&t=1%2E2",
    "#%2Fgasket%3Fdepth%3D4%26t%3D1.2",
    "#/gasket?depth%3D4%26t%3D1.2",
    "#/gasket%3Fdepth=4%26t=1.2",
    "#/gasket%3Fdepth%3D4%26t%3D1.2?msclkid=x",
    "#/gasket?depth=4&t=1.2?utm_source=mail&fbclid=x",
    "#/gasket?depth=4&srsltid=1&t=1.2&gad_source=1&_gl=x&mibextid=y",
    "#/gasket?UTM_Medium=x&depth=4&t=1.2%20",
  ]) {
    const { scene, settings } = parseRoute(fragment);
    assert.deepEqual(
      { scene, settings: settings.map(([name, value]) => [name, value.trim()]) },
      clean,
      fragment,
    );
  }
});

test("any fragment reads as a route of texts", () => {
  for (const fragment of texts(CASES)) {
    const { scene, settings } = parseRoute(fragment);
    assert.ok(
      [scene, ...settings.flat()].every((part) => typeof part === "string"),
      fragment,
    );
  }
});

test("any name and value survive being written in a link", () => {
  for (const value of texts(CASES)) {
    const route = { scene: "swarm", settings: [[`p.${value}x`, value]] };
    const { settings } = parseRoute(new URL(formatRoute(route), "http://127.0.0.1").hash);
    assert.deepEqual(settings, [[`p.${value}x`.toWellFormed(), value.toWellFormed()]]);
  }
});
