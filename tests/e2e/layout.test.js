// The page holds together on every tab, at every size and scroll position.
import assert from "node:assert/strict";
import { test } from "node:test";
import { SCENES, frames, shown, until, useSite } from "./harness.js";

const site = useSite();
const PHONE = { width: 360, height: 740 };
const SIZES = [
  { width: 1280, height: 800 },
  { width: 900, height: 520 },
  // A laptop at 200%, or a phone on its side.
  { width: 640, height: 360 },
  PHONE,
];

/** Runs in the page: scrolls from top to bottom, and names each control or text that lies under something. */
function findCovered() {
  const CONTROLS = "a[href], button, input, select, summary, canvas, [role=slider], #editor";
  const hasText = ({ childNodes }) => [...childNodes].some((node) => node.data?.trim());
  const parts = [...document.body.querySelectorAll("*")].filter(
    (part) =>
      (part.matches(CONTROLS) || (hasText(part) && !part.closest("svg"))) &&
      part.checkVisibility({ visibilityProperty: true }) &&
      getComputedStyle(part).pointerEvents !== "none",
  );
  // A band that is pinned across the top is the edge of the screen for whatever scrolls.
  const bands = [...document.querySelectorAll("#notice, .stage")].filter(
    (band) => getComputedStyle(band).position === "sticky" && band.offsetWidth === document.body.offsetWidth,
  );
  const name = (part) => part.id || `${part.localName} "${part.textContent.trim().slice(0, 24)}"`;
  const found = new Set();
  for (let top = 0; top < document.documentElement.scrollHeight - innerHeight + 200; top += 200) {
    scrollTo(0, top);
    for (const part of parts) {
      const [box] = part.getClientRects();
      for (const share of box ? [0.15, 0.5, 0.85] : []) {
        const stack = document.elementsFromPoint(box.x + share * box.width, box.y + share * box.height);
        // What a scroller has cut off is not in the stack at all.
        if (!stack.includes(part) || part.contains(stack[0]) || stack[0].contains(part)) continue;
        if (bands.some((band) => band.contains(stack[0]) && !band.contains(part))) continue;
        found.add(`${name(part)} is under ${name(stack[0])}`);
      }
    }
  }
  scrollTo(0, 0);
  if (document.documentElement.scrollWidth > document.documentElement.clientWidth)
    found.add("the page scrolls sideways");
  return [...found];
}

async function goTo(page, tab, settings = "") {
  await page.evaluate((route) => (location.hash = route), `#/${tab}${settings}`);
  await until(page, (tab) => document.querySelector(`[aria-current][href^="#/${tab}"]`), tab);
  await shown(page);
  await page.$$eval("details", (all) => all.forEach((details) => (details.open = true)));
}

test("nothing covers a control or a text", async (t) => {
  const page = await site.lab(t, "#/gasket");
  for (const [tab, settings] of [...SCENES.map((scene) => [scene]), ["play"], ["gasket", "?a-notice=1"]]) {
    await goTo(page, tab, settings);
    for (const size of SIZES) {
      await page.setViewportSize(size);
      await frames(page);
      assert.deepEqual(await page.evaluate(findCovered), [], `${tab} at ${size.width} × ${size.height}`);
    }
  }
});

test("on a phone the picture stays in view of whichever setting or script has the focus", async (t) => {
  const page = await site.lab(t, "#/gasket", { viewport: PHONE });
  for (const tab of [...SCENES, "play"]) {
    await goTo(page, tab);
    const hidden = await page.evaluate(() => {
      const fields = [...document.querySelectorAll("#controls [name]")].filter((one) =>
        one.checkVisibility(),
      );
      const script = document.querySelector("#editor")?.shadowRoot.querySelector(".cm-content");
      // Going upwards, a field comes out from under the picture.
      return [...fields, ...(script ? [script] : []), ...fields.toReversed()].flatMap((field) => {
        field.focus();
        const [picture, own] = [document.querySelector("#scene"), field].map((one) =>
          one.getBoundingClientRect(),
        );
        return picture.top >= 0 && own.top >= picture.bottom && own.top < innerHeight ? [] : [field.id];
      });
    });
    assert.deepEqual(hidden, [], tab);
  }
});

test("the playground's picture has over half of the width, and no line of the script wraps", async (t) => {
  const page = await site.lab(t, "#/play", { viewport: SIZES[0] });
  const { width, height } = await page.locator("#scene").boundingBox();
  assert.ok(
    width > 0.55 * SIZES[0].width && Math.abs(width / height - 16 / 9) < 0.01,
    `${width} × ${height}`,
  );
  const heights = await page.locator(".cm-line").evaluateAll((all) => all.map((line) => line.offsetHeight));
  assert.ok(heights.length > 20 && Math.max(...heights) < 1.5 * Math.min(...heights));
});
