// The library as a page uses it: the guide's examples, the gallery and the inspector.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { ROOT } from "../../scripts/lib/server.js";
import { difference, frames, picture, until, useSite, violations } from "../e2e/harness.js";
import { checked, examples } from "../packages/workshop.js";

const GUIDE = examples("docs/javascript.md", "js");
const imports = {
  "gasket-motion/script": "/pkg/script.js",
  "gasket-motion/inspector": "/pkg/inspector.js",
  three: "/node_modules/three/build/three.module.js",
};
const site = useSite({
  headers: {},
  files: {
    "/page.html": `<!doctype html><link rel="icon" href="data:,"><script type="importmap">${JSON.stringify({ imports })}</script>
      <p class="card">One</p><p class="card">Two</p><p id="dot">Dot</p>`,
    ...Object.fromEntries(GUIDE.map((example, index) => [`/${index}.js`, checked(example)])),
  },
});

async function open(t, path) {
  const page = await site.newPage(t);
  await page.goto(site.url + path);
  return page;
}

test("the guide's examples do what they say", async (t) => {
  const page = await open(t, "page.html");
  assert.ok(GUIDE.join().split("// =>").length > 5);
  for (const index of GUIDE.keys()) {
    await page.reload();
    await assert.doesNotReject(page.evaluate(`import("/${index}.js").then(() => {})`), GUIDE[index]);
  }
});

test("a frame never forces layout or a style", async (t) => {
  const page = await open(t, "page.html");
  const show = await page.evaluateHandle(async () => {
    const { record } = await import("gasket-motion/script");
    const values = {
      x: "50%",
      scale: 2,
      width: "50%",
      height: ["0px", "auto"],
      color: "teal",
      filter: "blur(2px)",
    };
    return record((stage) => stage.to("p", values, { duration: 1, stagger: 0.1 }));
  });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable");
  /** The layouts and recalculations of style in 100 frames of one task, and in the browser's own frames around it. */
  const countIn = async (reads) => {
    const count = async () => {
      const { metrics } = await devtools.send("Performance.getMetrics");
      return metrics
        .filter(({ name }) => /^(Layout|RecalcStyle)Count/.test(name))
        .reduce((sum, { value }) => sum + value, 0);
    };
    const before = await count();
    await show.evaluate((show, reads) => {
      for (let frame = 0; frame < 100; frame++) {
        show.seek(frame / 90);
        if (reads) document.body.getBoundingClientRect();
      }
    }, reads);
    return (await count()) - before;
  };
  assert.ok((await countIn(false)) < 20);
  assert.ok((await countIn(true)) > 100, "a forced layout is counted");
});

const ACTIONS = {
  entrance: (page) => page.locator("#replay").click(),
  cursor: (page) => page.mouse.move(300, 250),
  drawing: (page) => page.locator(".scroller").evaluate((scroller) => (scroller.scrollTop = 300)),
  three: () => {},
  sort: () => {},
  react: (page) => page.getByRole("button", { name: "Another take" }).click(),
};

for (const [name, act] of Object.entries(ACTIONS)) {
  test(`the gallery's ${name} moves, and shows its own source`, async (t) => {
    const page = await open(t, `dist/examples/${name}.html`);
    const source = readFileSync(`${ROOT}examples/web/${name}.${name === "react" ? "jsx" : "js"}`, "utf8");
    assert.equal(await page.locator("pre").textContent(), source);
    const before = (await picture(page, ".demo")).data;
    let change = 0;
    for (let tries = 0; tries < 20 && change < 0.0002; tries++) {
      await act(page);
      await frames(page);
      change = difference(before, (await picture(page, ".demo")).data);
    }
    assert.ok(change >= 0.0002);
  });
}

test("the inspector pauses a show, scrubs it either way, and is accessible", async (t) => {
  const page = await open(t, "dist/examples/sort.html");
  await page.getByRole("button", { name: "Pause" }).click();
  const order = () =>
    page.locator(".bars span").evaluateAll((bars) =>
      bars
        .sort((a, b) => a.getBoundingClientRect().x - b.getBoundingClientRect().x)
        .map((bar) => bar.textContent)
        .join(""),
    );
  await page.getByRole("slider").first().press("End");
  assert.equal(await order(), "12345678");
  await page.getByRole("slider").first().press("Home");
  assert.equal(await order(), "52817364");
  assert.deepEqual(await violations(page), []);
});

test("the inspector names a show's lanes and steps as text, and leaves when the show is reverted", async (t) => {
  const page = await open(t, "page.html");
  const show = await page.evaluateHandle(async () => {
    const [{ record }, { inspect }] = await Promise.all([
      import("gasket-motion/script"),
      import("gasket-motion/inspector"),
    ]);
    const step = (stage) => stage.span("<b>slide</b>", (stage) => stage.to("#dot", { x: 9 }));
    const show = await record((stage) => stage.lane("East", step));
    inspect(show);
    return show;
  });
  for (const text of ["East", "<b>slide</b>"])
    await page.getByText(text).first().waitFor({ state: "attached" });
  await show.evaluate((show) => show.revert());
  await until(page, () => !document.querySelector("[data-docked]"));
});
