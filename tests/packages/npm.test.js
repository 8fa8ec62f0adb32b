// The npm package as a web developer gets it, in a fresh Vite app.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { ROOT, serve } from "../../scripts/lib/server.js";
import { BLUE, RED, TALK, colourOf } from "../e2e/exporting.js";
import { until, useSite } from "../e2e/harness.js";
import { checked, examples, packTarball, run, snapshot, workshop, write } from "./workshop.js";

const site = useSite();
const folder = workshop();
const { vite } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8")).devDependencies;

/** The README's first script is for the playground, and the rest are for a page. */
const [FIGURE, ...FOR_A_PAGE] = examples("README.md", "js");
const PAGES = [...FOR_A_PAGE, ...examples("docs/embedding.md", "js")];

const page = (script) => `<!doctype html><link rel="icon" href="data:,"><canvas></canvas>
  <gasket-scene scene="mahjong"></gasket-scene><script type="module" src="./${script}"></script>`;

const TYPED = `import { Batch, Player, ease } from "gasket-motion";
  import "gasket-motion/element";
  import { inspect } from "gasket-motion/inspector";
  import { animate, record } from "gasket-motion/script";
  const ball = { x: 0, place: { y: 0 } };
  inspect(await record((stage) => stage.to([ball], { x: "+=1", place: { y: [0, 1] } }, { spring: { mass: 2 } })));
  animate(document.body, { x: (index) => index, backgroundColor: "teal", "--gap": "1em" }, { stagger: 0.1 });
  // @ts-expect-error
  animate(ball, { x: 1 }, { duraton: 1 });
  // @ts-expect-error
  animate(ball, { z: 1 });
  // @ts-expect-error
  animate(document.body, { opacty: 1 });
  const player = new Player(document.createElement("canvas"), "mahjong");
  const position: number[] = player.state().tiles[0].position;
  const values: Float32Array = new Batch({ from: new Float32Array(1), to: new Float32Array(1), duration: 1 }).sample(ease("ease", 0));
  const time: number | undefined = document.querySelector("gasket-scene")?.player?.time;
  // @ts-expect-error
  player.set("depth", 3);
  // @ts-expect-error
  player.state().percent;
  // @ts-expect-error
  new Player(document.createElement("canvas"), "gasket").set("mapping", "spin");`;

function install(name, source) {
  const app = write(join(folder, name), {
    "package.json": JSON.stringify({ private: true, type: "module", devDependencies: { vite } }),
    "index.html": page("main.js"),
    "main.js": `import(\`./examples/\${location.search.slice(1)}.js\`).then(() => (window.done = true), (error) => (window.done = String(error)));`,
    "examples/worker.js": `const worker = new Worker(new URL("../worker.js", import.meta.url), { type: "module" });
      export const eased = new Promise((resolve) => (worker.onmessage = ({ data }) => resolve((window.eased = data))));`,
    "worker.js": `import init, { ease } from "gasket-motion"; init().then(() => postMessage(ease("easeInQuad", 0.5)));`,
    "node.js": `import init, { ease } from "gasket-motion"; await init(); console.log(ease("easeInQuad", 0.5));`,
    "typed.ts": TYPED,
    "talk.js": TALK,
    "figure.js": `/// <reference types="gasket-motion/stage" />\n${FIGURE}\nexport {};`,
    ...Object.fromEntries(PAGES.map((example, index) => [`examples/${index}.js`, checked(example)])),
  });
  run(app, "npm", "install", "--no-audit", "--no-fund", source);
  return app;
}

async function runExamples(t, url) {
  const page = await site.newPage(t);
  for (const name of [...PAGES.keys(), "worker"]) {
    await page.goto(`${url}?${name}`);
    await until(page, () => window.done);
    assert.equal(await page.evaluate(() => window.done), true, PAGES[name]);
  }
  await until(page, () => window.eased === 0.25);
}

async function check(t, app) {
  assert.equal(run(app, "node", "node.js"), "0.25\n");
  const strictly = ["--strict", "--noEmit", "--target", "esnext", "--module", "preserve"];
  run(app, join(ROOT, "node_modules/.bin/tsc"), ...strictly, "typed.ts");
  run(
    app,
    join(ROOT, "node_modules/.bin/tsc"),
    ...strictly,
    "--allowJs",
    "--checkJs",
    "--noImplicitAny",
    "false",
    "figure.js",
  );
  run(app, "npx", "--no", "gasket-motion", "render", "talk.js", "--steps", "--size", "160x90");
  assert.deepEqual(
    [1, 2].map((step) => colourOf(readFileSync(join(app, `talk-${step}.png`)))),
    [RED, BLUE],
  );
  run(app, "npx", "vite", "build", "--base", "./");
  const server = await serve(app);
  t.after(server.close);
  await runExamples(t, `${server.url}dist/`);
}

test("the tarball runs the docs' examples, built and in development", async (t) => {
  const app = install("packed", packTarball(folder));
  await check(t, app);

  const { createServer } = await import(pathToFileURL(join(app, "node_modules/vite/dist/node/index.js")));
  const server = await createServer({ root: app, logLevel: "error", server: { host: "127.0.0.1" } });
  t.after(() => server.close());
  await runExamples(t, (await server.listen()).resolvedUrls.local[0]);
});

test("a git URL builds itself, and runs them too", async (t) => {
  await check(t, install("cloned", `git+${pathToFileURL(snapshot(join(folder, "repository")))}`));
});

test("the docs' markup plays beside the two files that it names", async (t) => {
  const markup = [...examples("README.md", "html"), ...examples("docs/embedding.md", "html")];
  const files = Object.fromEntries(
    markup.map((body, index) => [`/${index}.html`, `<link rel="icon" href="data:,">${body}`]),
  );
  for (const name of ["gasket-scene.js", "gasket_motion_bg.wasm"])
    files[`/${name}`] = readFileSync(join(ROOT, "dist", name));
  const server = await serve(join(folder, "nothing"), { files });
  t.after(server.close);
  const page = await site.newPage(t);
  for (const index of markup.keys()) {
    await page.goto(`${server.url}${index}.html`);
    await until(page, () => document.querySelector("gasket-scene").player?.time > 0);
    assert.equal(await page.getByRole("alert").count(), 0);
  }
});
