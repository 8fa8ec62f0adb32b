// The package under the bundlers, frameworks and slide show that people put it in, with no setting.
import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { ROOT, serve } from "../../scripts/lib/server.js";
import { until, useSite } from "../e2e/harness.js";
import { recorded } from "../playground/recorded.js";
import { examples, packTarball, run, workshop, write } from "./workshop.js";

const site = useSite();
const app = workshop();
cpSync(join(ROOT, "tests/packages/app"), app, { recursive: true });
run(app, "npm", "install", "--no-audit", "--no-fund", packTarball(app));
const { text: talk } =
  await recorded(`stage.text("Size", { size: stage.param("size", 20, { min: 10, max: 90 }) }).bounds;
  stage.pause("one");
  stage.pause("two");
  stage.text("three");`);
write(app, {
  "talk.gasket.json": talk,
  "talk.js": `export default ${JSON.stringify(talk)};`,
  "slides.html": readFileSync(join(app, "slides.html"), "utf8") + examples("docs/presenting.md", "html")[0],
});

const installed = createRequire(join(app, "package.json"));
const webpack = async (options) => {
  const stats = await promisify(installed("webpack"))({ mode: "production", context: app, ...options });
  assert.deepEqual(stats.toJson().errors, []);
};
const esbuild = (entry, ...flags) =>
  run(app, "npx", "esbuild", entry, "--bundle", "--outdir=esbuild", ...flags);

async function open(t, path, options) {
  const server = await serve(app);
  t.after(server.close);
  const page = await site.newPage(t, options);
  await page.goto(server.url + path);
  return page;
}

/** A page whose one script is `script`. */
function pageFor(script, head = "") {
  const name = `${script.replaceAll("/", "-")}.html`;
  write(app, {
    [name]: `<!doctype html><link rel="icon" href="data:,">${head}<main></main><script defer ${
      head ? "type=module" : ""
    } src="${script}"></script>`,
  });
  return name;
}

async function assertWorks(page) {
  await until(page, () => window.result);
  assert.deepEqual(await page.evaluate(() => window.result), [0.5 ** 2, 3 ** 2, 2, "Gasket Sans"]);
  await page.getByRole("slider", { name: "Size" }).fill("40");
  await until(page, () => window.figure.player.state().shapes[0].size === 40);
}

test("vite dev", async (t) => {
  const { createServer } = await import(pathToFileURL(join(app, "node_modules/vite/dist/node/index.js")));
  const server = await createServer({ root: app, logLevel: "error", server: { host: "127.0.0.1" } });
  t.after(() => server.close());
  const page = await site.newPage(t);
  await page.goto((await server.listen()).resolvedUrls.local[0]);
  await assertWorks(page);
});

test("vite build", async (t) => {
  run(app, "npx", "vite", "build", "--base", "./");
  await assertWorks(await open(t, "dist/"));
});

test("webpack 5", async (t) => {
  await webpack({ entry: "./main.js", output: { path: join(app, "webpack") } });
  await assertWorks(await open(t, pageFor("webpack/main.js")));
});

test("esbuild", async (t) => {
  esbuild("main.js");
  await assertWorks(await open(t, pageFor("esbuild/main.js")));
});

test("no bundler", async (t) => {
  const { exports } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  const entry = (name) => [
    join("gasket-motion", name),
    `./${join("node_modules/gasket-motion", exports[name].default)}`,
  ];
  const imports = Object.fromEntries([".", "./element", "./script"].map(entry));
  await assertWorks(
    await open(t, pageFor("main.js", `<script type=importmap>${JSON.stringify({ imports })}</script>`)),
  );
});

for (const framework of ["react", "vue"]) {
  test(`${framework} drives it by props`, async (t) => {
    esbuild(`${framework}.js`, "--jsx=automatic");
    const page = await open(t, pageFor(`esbuild/${framework}.js`));
    const render = (props) =>
      page.evaluate(async (props) => {
        await window.render(props);
        const player = await document.querySelector("gasket-scene").ready;
        return { playing: player.playing, depth: player.get("depth") };
      }, props);
    for (const [depth, playing] of [false, true, false].entries())
      assert.deepEqual(await render({ playing, depth }), { playing, depth });
    assert.equal(await page.getByRole("button").count(), 0);
  });
}

test("TSX knows the tag and its attributes", () => {
  const flags = ["--strict", "--noEmit", "--target", "esnext", "--module", "preserve", "--jsx", "react-jsx"];
  run(app, join(ROOT, "node_modules/.bin/tsc"), ...flags, "scene.tsx");
});

test("a server imports it and renders the tag, as it is and bundled", async () => {
  await webpack({
    entry: "./server.js",
    target: "node",
    output: { path: join(app, "server"), filename: "main.cjs" },
  });
  for (const script of ["server.js", "server/main.cjs"])
    assert.equal(run(app, "node", script), '<gasket-scene t="0.25"></gasket-scene>\n');
});

test("in reveal.js it is sharp, and the keys that it uses do not change the slide", async (t) => {
  const page = await open(t, "slides.html", { viewport: { width: 1920, height: 1080 } });
  await until(page, () => window.Reveal?.isReady() && document.querySelector("gasket-scene").player);
  await until(page, () => {
    const canvas = document.querySelector("gasket-scene").shadowRoot.querySelector("canvas");
    const shown = canvas.getBoundingClientRect().width;
    return shown > 900 && Math.abs(canvas.width - shown) <= 1;
  });
  const read = () => [window.Reveal.getIndices().h, document.querySelector("gasket-scene").player.time > 0];
  await page.getByRole("slider").press("ArrowRight");
  await page.getByRole("button", { name: "Play" }).press("Space");
  await page.getByRole("button", { name: "Pause" }).press("Space");
  assert.deepEqual(await page.evaluate(read), [0, true]);
  // The button has no use for an arrow, so a presenter's clicker still works.
  await page.keyboard.press("ArrowRight");
  assert.deepEqual(await page.evaluate(read), [1, true]);

  await t.test("a figure takes the keys until its steps run out, in both directions", async () => {
    await page.evaluate(() => document.activeElement.blur());
    await until(page, () => document.querySelector("[live]").player);
    const place = () => `${window.Reveal.getIndices().h}.${document.querySelector("[live]").player.step}`;
    const placesAfter = async (...keys) => {
      const places = [];
      for (const key of keys) places.push(await page.keyboard.press(key).then(() => page.evaluate(place)));
      return places;
    };
    assert.deepEqual(await placesAfter("Space", "ArrowRight", "ArrowDown"), ["1.2", "1.3", "2.3"]);
    assert.deepEqual(await placesAfter("ArrowLeft", "ArrowUp"), ["1.3", "1.2"]);
    // A clicker goes on working once a slider has the focus.
    await page.getByRole("slider", { name: "Size" }).focus();
    assert.deepEqual(await placesAfter("PageDown", "PageUp", "PageUp", "PageUp"), [
      "1.3",
      "1.2",
      "1.1",
      "0.1",
    ]);
  });
});
