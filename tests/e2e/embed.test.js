// The lab's three forms of embed, pasted where people paste them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { audienceOf } from "../../www/embed/markup.js";
import { coloursIn } from "./element-page.js";
import { copied, frameOf, saved, useEmbedDialog } from "./embed-dialog.js";
import { until, useSite, violations } from "./harness.js";

// The test server sends no CORS header, as most static hosts do not.
const PINNED = readFileSync(new URL("playground/pinned.gasket.json", import.meta.url), "utf8");
const ENCODED = {
  "/marked.json": Buffer.from(`\ufeff${PINNED}`),
  "/utf-16.json": Buffer.from(`\ufeff${PINNED}`, "utf16le"),
  "/unmarked-utf-16.json": Buffer.from("{}", "utf16le").swap16(),
  "/ansi.json": Buffer.from(PINNED, "latin1").filter(Boolean),
};
const site = useSite({ files: ENCODED });
const { openDialog, fromDisk } = useEmbedDialog(site);

const stateOf = () => document.querySelector("gasket-scene").ready.then((player) => player.state());

test("each form opens the lab's frame from the disk, and is previewed", async (t) => {
  const lab = await openDialog(t, "#/ball?in=1~705600000_gravity_300&t=2&rate=0.5");
  const expected = await lab.evaluate(() => window.player.state());
  await lab.getByText("This address is only this machine's").waitFor();
  await until(lab, () => document.querySelector(".embed gasket-scene").player);
  assert.deepEqual(await lab.evaluate(stateOf), expected);
  assert.deepEqual(await violations(lab), []);

  const code = await lab.evaluate(() => navigator.clipboard.readText());
  const element = await fromDisk(t, code);
  assert.deepEqual(await element.page.evaluate(stateOf), expected);
  assert.equal(await element.page.evaluate(() => document.querySelector("gasket-scene").player.rate), 0.5);
  assert.ok((await coloursIn(element.page)) > 20);
  assert.ok(!element.requests.some((url) => url.includes("documents")));

  const broken = await fromDisk(t, code, { block: "**/embed.js", allowErrors: true });
  await broken.page.getByRole("link", { name: "open the animation" }).click();
  await until(broken.page, () => window.player);
  assert.deepEqual(await broken.page.evaluate(() => window.player.state()), expected);

  const iframe = await copied(lab, "Iframe");
  assert.deepEqual(await (await frameOf(lab)).evaluate(stateOf), expected);
  assert.doesNotMatch(iframe, /<script/);
  const sandboxed = await fromDisk(t, iframe.replace("<iframe", '<iframe sandbox="allow-scripts"'));
  assert.deepEqual(await (await frameOf(sandboxed.page)).evaluate(stateOf), expected);

  const offline = await fromDisk(t, await saved(lab), { offline: true });
  assert.deepEqual(await offline.page.evaluate(stateOf), expected);
  assert.ok((await coloursIn(offline.page)) > 20);
  assert.deepEqual(offline.requests, []);
});

test("a ball that has come to rest is embedded from its throw, in the lab's theme", async (t) => {
  const lab = await openDialog(t, "#/ball?in=1~705600000_throw&t=90", { colorScheme: "dark" });
  const { page } = await fromDisk(t, await lab.evaluate(() => navigator.clipboard.readText()));
  const seen = await page.evaluate(async () => {
    const player = await document.querySelector("gasket-scene").ready;
    return [player.time, player.theme, Math.hypot(player.state().vx, player.state().vy) > 0];
  });
  assert.deepEqual(seen, [1, "dark", true]);
});

test("a visitor's text stays text in the code and in the saved page", async (t) => {
  const word = `"><b>&amp;</script>`;
  const lab = await openDialog(t, `#/swarm?count=1000&word=${encodeURIComponent(word)}`);
  for (const markup of [await copied(lab, "Element"), await saved(lab)]) {
    const { page } = await fromDisk(t, markup);
    assert.equal(
      await page.evaluate(async () => (await document.querySelector("gasket-scene").ready).get("word")),
      word,
    );
    assert.equal(await page.locator("b").count(), 0);
  }
});

const fixture = (name) => readFileSync(new URL(name, import.meta.url), "utf8").trim();

/** Halfway through the pinned script, its ball is halfway across and its counter reads 50. */
async function assertPinned(page) {
  const shapes = await page.evaluate(async () => {
    const player = await document.querySelector("gasket-scene").ready;
    player.seek(1.5);
    return player.state().shapes;
  });
  assert.deepEqual([shapes[1].x, shapes[2].text], [400, "50 </script><b>é😀"]);
  assert.equal(await page.locator("b", { hasText: "é😀" }).count(), 0);
}

test("a playground's scene embeds in each form, as data with no code", async (t) => {
  const lab = await openDialog(t, fixture("playground/pinned-link.txt"));
  await assertPinned(lab);
  const element = await fromDisk(t, await copied(lab, "Element"));
  await assertPinned(element.page);
  assert.ok((await coloursIn(element.page)) > 20);
  assert.deepEqual(element.requests.map((url) => url.split("/").at(-1)).sort(), [
    "embed.js",
    "gasket-scene-documents.js",
    "gasket-scene-solids.js",
    "sans-400-normal-latin.js",
  ]);
  await assertPinned(await frameOf((await fromDisk(t, await copied(lab, "Iframe"))).page));
  const page = await saved(lab);
  assert.doesNotMatch(page, /stage\.to\(/);
  await assertPinned((await fromDisk(t, page, { offline: true })).page);
});

test("a pinned address of the bare view opens once its font is there, and so does a saved file named by src", async (t) => {
  const page = await site.newPage(t, { allowErrors: true });
  await page.route("**/gasket-scene-fonts/*", (route) => route.fulfill({ status: 404 }), { times: 1 });
  await page.goto(`${site.url}dist/${fixture("embed-pinned-address.txt")}`);
  await page.getByText("gasket-scene-fonts/sans-400-normal-latin.js could not be loaded").waitFor();
  assert.equal(await page.locator("canvas").count(), 0);
  await page.getByRole("button", { name: "Try again" }).click();
  const element = page.locator("gasket-scene");
  await assertPinned(page);
  await element.evaluate((element) => (element.src = "/nowhere.gasket.json"));
  await page.getByText("/nowhere.gasket.json could not be downloaded (the server answered 404)").waitFor();
  await element.evaluate((element) => (element.src = "/package.json"));
  await page.getByText(/The scene cannot be shown(?!.*404)/).waitFor();
  for (const src of Object.keys(ENCODED).slice(1)) {
    await element.evaluate((element, src) => (element.src = src), src);
    await page.getByText(`${src} is not UTF-8 text. If it was saved as UTF-16 or ANSI`).waitFor();
  }
  await element.evaluate((element) => {
    element.replaceChildren();
    element.src = "/marked.json";
  });
  await assertPinned(page);
});

test("the bare view takes settings from its address, and nothing else", async (t) => {
  const page = await site.newPage(t);
  await page.goto(`${site.url}dist/embed.html#/gasket?depth=2&onclick=x&style=y&src=z&maping=grow&controls`);
  await page.getByText('unknown parameter "maping"').waitFor();
  const names = await page.locator("gasket-scene").evaluate((element) => element.getAttributeNames());
  assert.deepEqual(names, ["scene", "depth", "maping", "controls"]);
  assert.equal((await page.evaluate(stateOf)).triangles, 3 ** 2);
});

test("an address is known for this machine's, the local network's or everyone's", () => {
  const expected = {
    machine: ["localhost", "a.localhost", "127.0.0.1", "127.8.9.1", "[::1]", "0.0.0.0"],
    network: ["10.1.2.3", "192.168.0.7", "172.31.0.1", "[fd00::1]", "lab.local", "classroom"],
    undefined: ["example.org", "172.32.0.1", "localhost.example.org", "10.example.org", "[2001:db8::1]"],
  };
  for (const [reach, hosts] of Object.entries(expected))
    for (const host of hosts) assert.equal(String(audienceOf(`http://${host}:80/lab/`)), reach, host);
});
