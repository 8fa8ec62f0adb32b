// The library as a page uses it: the guide's examples, the gallery and the inspector.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { build } from "esbuild";
import { ROOT } from "../../scripts/lib/server.js";
import { difference, frames, picture, until, useSite, violations } from "../e2e/harness.js";
import { checked, examples } from "../packages/workshop.js";
import { close } from "./close.js";

const GUIDE = ["javascript", "properties"].flatMap((page) => examples(`docs/${page}.md`, "js"));
const imports = {
  "gasket-motion/script": "/pkg/script.js",
  "gasket-motion/inspector": "/pkg/inspector.js",
  three: "/node_modules/three/build/three.module.js",
};
const IMPORT_MAP = `<script type="importmap">${JSON.stringify({ imports })}</script>`;
const site = useSite({
  headers: {},
  files: {
    "/page.html": `<!doctype html><link rel="icon" href="data:,">${IMPORT_MAP}
      <p class="card">One</p><p class="card">Two</p><p id="dot">Dot</p>`,
    "/guide.html": `<!doctype html><link rel="icon" href="data:,">${IMPORT_MAP}<h1>Fold <em>some</em> paper</h1>
      <p class="card">One</p><p class="card">Two</p><p id="dot">Dot</p>${examples("docs/javascript.md", "html")}`,
    ...Object.fromEntries(GUIDE.map((example, index) => [`/${index}.js`, checked(example)])),
  },
});

async function open(t, path) {
  const page = await site.newPage(t);
  await page.goto(site.url + path);
  return page;
}

test("the guide's examples do what they say", async (t) => {
  const page = await open(t, "guide.html");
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

test("the React recipe ends where it should, though its text changes during the entrance", async (t) => {
  const page = await site.newPage(t);
  await page.clock.install();
  await page.goto(`${site.url}dist/examples/react.html`);
  const letters = () =>
    page.locator("h2 span").evaluateAll((all) =>
      all.map((it) => {
        const { opacity } = getComputedStyle(it);
        return [Number(opacity), it.getBoundingClientRect().y - it.parentNode.getBoundingClientRect().y];
      }),
    );
  const button = page.getByRole("button", { name: "Another take" });
  await button.waitFor();
  await page.clock.pauseAt(Date.now() + 600_000);
  for (const milliseconds of [300, 300, 9000]) {
    await button.dispatchEvent("click");
    await until(page, () => getComputedStyle(document.querySelector("h2 :last-child")).opacity === "0");
    await page.clock.runFor(milliseconds);
    if (milliseconds === 300) assert.ok((await letters())[5][0] < 0.9);
  }
  close(await letters(), Array(6).fill([1, 0]), 0.01);
});

test("an entrance that ends where the style sheet has its element leaves nothing behind", async (t) => {
  const page = await open(t, "page.html");
  await page.setContent(
    '<style>:disabled { opacity: 0.5 }</style><button>Go <i style="position: fixed; top: 0">!</i></button>',
  );
  const found = await page.evaluate(async () => {
    const { animate } = await import("/pkg/script.js");
    const button = document.querySelector("button");
    await animate(button, { y: [10, 0], opacity: [0, 1] }, { duration: 0.05 }).finished;
    button.disabled = true;
    const { y } = button.lastChild.getBoundingClientRect();
    return [button.getAttribute("style"), getComputedStyle(button).opacity, y];
  });
  assert.deepEqual(found, [null, "0.5", 0]);
});

test("a pause in a page shows the question, and not the answer", async (t) => {
  const page = await open(t, "page.html");
  const seen = await page.evaluate(async () => {
    const { record } = await import("gasket-motion/script");
    const all = [...document.querySelectorAll("p")];
    const show = await record(async (stage) => {
      stage.set(all, { visibility: "hidden" });
      await stage.wait(0.05);
      for (const paragraph of all) {
        stage.set(paragraph, { visibility: "visible" });
        stage.pause();
      }
    });
    const seen = [];
    while (seen.length < all.length) {
      show.play();
      while (show.playing) await new Promise(requestAnimationFrame);
      seen.push(document.body.innerText.trim().replace(/\s+/g, " "));
    }
    return seen;
  });
  assert.deepEqual(seen, ["One", "One Two", "One Two Dot"]);
});

test("split text is read aloud once, as it was", async (t) => {
  const page = await open(t, "page.html");
  const devtools = await page.context().newCDPSession(page);
  const spoken = async () => {
    const { nodes } = await devtools.send("Accessibility.getFullAXTree");
    const byId = new Map(nodes.map((node) => [node.nodeId, node]));
    const read = ({ ignored, role, name, childIds = [] }) =>
      !ignored && role.value === "StaticText" ? name.value : childIds.flatMap((id) => read(byId.get(id)));
    const named = nodes.filter(({ role }) => /heading|link/.test(role.value));
    return { texts: read(nodes[0]), names: named.map(({ name }) => name.value) };
  };
  for (const by of ["letters", "words", "lines"]) {
    await page.setContent('<h1>Read un<em>believ</em>able <a href="#">news today</a></h1>');
    await page.evaluate(async (by) => {
      (await import("/pkg/script.js")).split("h1", by);
    }, by);
    const { texts, names } = await spoken();
    assert.deepEqual(names, ["Read unbelievable news today", "news today"], by);
    assert.equal(texts.join(""), "Read unbelievable news today", by);
    if (by !== "lines") assert.deepEqual(texts, ["Read unbelievable ", "news today"]);
  }
});

test("split text keeps the gradient that paints it, while its parts move too", async (t) => {
  const page = await open(t, "page.html");
  const paint = "background: linear-gradient(100deg, red, blue); background-clip: text; color: transparent";
  const words = "Every word has its share of the colours";
  for (const markup of [
    `<h1 style="${paint}">${words}</h1>`,
    `<h1>So <span style="${paint}">${words}</span></h1>`,
  ]) {
    await page.setContent(`<main style="width: 300px; font-family: sans-serif">${markup}</main>`);
    const [before, was] = [await picture(page, "main"), await page.content()];
    for (const by of ["letters", "words", "lines"]) {
      const cut = await page.evaluateHandle(async (by) => {
        const cut = (await import("/pkg/script.js")).split("h1", by);
        for (const { style } of cut.parts) Object.assign(style, { translate: "0px", opacity: 0.999 });
        return cut;
      }, by);
      const change = difference(before.data, (await picture(page, "main")).data, 70);
      assert.ok(change < 0.02, `${by}: ${change} of ${markup}`);
      await cut.evaluate(({ revert }) => revert());
      assert.equal(await page.content(), was);
    }
  }
});

test("a bundle holds glide and split only if it imports them", async () => {
  const bundled = async (names) => {
    const stdin = { contents: `export { ${names} } from "./pkg/script.js"`, resolveDir: ROOT };
    const { outputFiles } = await build({ stdin, bundle: true, format: "esm", write: false });
    const marks = [/target of glide/, /0 auto auto 0/, /unit of a split/, /Segmenter|sc=Arabic/];
    return marks.map((mark) => mark.test(outputFiles[0].text));
  };
  assert.deepEqual(await bundled("animate, record, load"), [false, false, false, false]);
  assert.deepEqual(await bundled("glide"), [true, true, false, false]);
  assert.deepEqual(await bundled("split"), [false, false, true, true]);
});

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
