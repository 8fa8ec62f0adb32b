// What shows a newcomer around the playground: the examples' pictures, completion and the reference.
import assert from "node:assert/strict";
import { test } from "node:test";
import { until, useSite, violations } from "./harness.js";
import { openPlayground, run } from "./playground/desk.js";

const site = useSite();

/** Opens the dialog, and gives for each picture its corner's brightness and the share that differs from that. */
async function picturesIn(page, theme) {
  await page.getByRole("button", { name: "Examples" }).click();
  await until(page, (theme) => !document.querySelector(`.gallery canvas:not([data-drawn=${theme}])`), theme);
  return page.$$eval(".gallery canvas", (canvases) =>
    canvases.map((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const ink = data.filter((value, at) => at % 4 === 0 && Math.abs(value - data[0]) > 16).length;
      return { name: canvas.parentElement.textContent, paper: data[0], ink: (4 * ink) / data.length };
    }),
  );
}

test("on a phone, every example of the menu has a picture in the page's theme, which opens it", async (t) => {
  const viewport = { width: 360, height: 740 };
  const page = await site.lab(t, "#/play", { viewport, colorScheme: "light" });
  const light = await picturesIn(page, "light");
  const inMenu = await page.locator("#scripts [label=Examples] option").allTextContents();
  assert.deepEqual(
    light.map(({ name }) => name),
    inMenu,
  );
  assert.deepEqual(
    light.filter(({ ink, paper }) => ink < 0.005 || paper < 128),
    [],
  );
  assert.ok(await page.$eval(".gallery", ({ scrollWidth, clientWidth }) => scrollWidth <= clientWidth));
  assert.deepEqual(await violations(page), []);

  await page.getByRole("button", { name: "Dijkstra" }).click();
  await until(page, () => document.querySelector("#script-name").placeholder.startsWith("Dijkstra"));
  assert.equal(await page.locator(".gallery").isVisible(), false);

  await page.emulateMedia({ colorScheme: "dark" });
  await until(page, () => document.documentElement.dataset.theme === "dark");
  const dark = await picturesIn(page, "dark");
  assert.deepEqual(
    dark.filter(({ paper }) => paper >= 128),
    [],
  );
});

test("a picture that cannot be made says why, and its example can still be chosen", async (t) => {
  const page = await site.lab(t, "#/play", { allowErrors: true, colorScheme: "light" });
  await page.context().route("**/typesetter.js", (route) => route.abort());
  await page.getByRole("button", { name: "Examples" }).click();
  await page.locator(".gallery [role=status]", { hasText: "typesetter.js could not be loaded" }).waitFor();
  await page.locator(".gallery button:last-child canvas[data-drawn]").nth(1).waitFor();
  await page.getByRole("button", { name: "Pythagoras" }).click();
  await until(page, () => document.querySelector("#script-name").placeholder.startsWith("Pythagoras"));
});

test("the editor completes and explains the words of a figure, and the reference lists them", async (t) => {
  const page = await openPlayground(site, t);
  await run(page, "const axes = stage.axes();");
  await page.locator(".cm-line").getByText("axes", { exact: true }).last().hover();
  await page.locator(".help", { hasText: "Numbered axes" }).waitFor();

  await page.locator(".cm-content").press("Control+End");
  for (const [typed, offered] of [
    ["\naxes.ar", /^area/],
    ["ea(Math.sin, { base", /^baseline/],
    ['line: 1, fill: "ja', /^jade/],
  ]) {
    await page.keyboard.type(typed);
    await page.getByRole("option", { name: offered }).waitFor();
  }
  await page.getByRole("button", { name: "Reference" }).click();
  await page.getByRole("dialog").getByText("morph(from, to, options)").waitFor();
});
