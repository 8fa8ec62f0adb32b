// Links, drafts and files, and what a stranger's script can and cannot do.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import test from "node:test";
import { inflateRawSync } from "node:zlib";
import fc from "fast-check";
import { pack, unpack } from "../../www/playground/link.js";
import { linesRunning, stretchesByLine } from "../../www/playground/stretches.js";
import { assertClose, until, useSite } from "./harness.js";
import {
  fixture,
  lines,
  linkTo,
  openPlayground,
  problem,
  run,
  saved,
  settled,
  shapesAt,
  type,
} from "./playground/desk.js";

const site = useSite();
const SEEDED = { seed: 15, numRuns: 50 };

const notice = (page) => page.locator("#notice-text").textContent();
const noticeSays = (page, words) =>
  until(page, (words) => document.querySelector("#notice-text").textContent.includes(words), words);
const reload = async (page) => (await page.reload(), settled(page));
/** Comments that deflate cannot shrink by much. */
const noise = (lines) =>
  Array.from(
    { length: lines },
    (_, at) => `// ${createHash("sha512").update(String(at)).digest("base64")}`,
  ).join("\n");

/** What the pinned script shows at 1.5 s, with its control at 40. */
async function assertPinned(page) {
  const [, ball, label, , , tile] = await shapesAt(page, 1.5);
  assert.deepEqual([ball.x, ball.radius, label.text, tile.kind], [400, 40, "50 </script><b>é😀", "tile"]);
}

test("any text survives a link, which zlib reads too", () =>
  fc.assert(
    fc.asyncProperty(fc.string({ unit: "binary" }), async (text) => {
      const code = await pack(text);
      assert.match(code, /^1\.[\w-]+$/);
      assert.equal(inflateRawSync(Buffer.from(code.slice(2), "base64url")).toString(), text);
      assert.equal(await unpack(code, 1000), text);
    }),
    SEEDED,
  ));

test("a line is running exactly while one of its calls is", () => {
  const call = fc.tuple(fc.nat(9), fc.nat(4), fc.uniqueArray(fc.integer({ min: 1, max: 3 })));
  fc.assert(
    fc.property(fc.array(call), fc.nat(28), (given, halves) => {
      const [calls, time] = [
        given.map(([start, length, lines]) => [start, start + length, lines]),
        halves / 2,
      ];
      const isRunning = (line) =>
        calls.some(([start, end, lines]) => start <= time && time < end && lines.includes(line));
      assert.deepEqual(linesRunning(stretchesByLine(calls, 3), time), [1, 2, 3].filter(isRunning));
    }),
    SEEDED,
  );
});

test("links and files", async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await openPlayground(site, t, fixture("pinned-link.txt").trim(), { permissions });
  const visit = (route) => page.evaluate((route) => (location.hash = route), route);
  const choose = (name, buffer) =>
    page
      .locator("#script-file")
      .setInputFiles({ name, mimeType: "application/json", buffer: Buffer.from(buffer) });
  const pinned = fixture("pinned.gasket.json");

  await t.test("the pinned link opens its frame", async () => {
    await until(page, () => window.player.time === 1.5);
    await assertPinned(page);
  });

  await t.test("the pinned file opens, as editors save it, and when it is dropped", async () => {
    const windows = `\ufeff${pinned.replaceAll("\n", "\r\n")}`;
    const drop = () =>
      page.evaluate((text) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], "a.gasket.json"));
        document
          .querySelector("#scene")
          .dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      }, pinned);
    for (const open of [
      () => choose("a.json", windows),
      () => choose("b.json", Buffer.from(windows, "utf16le")),
      drop,
    ]) {
      await run(page, "// Nothing");
      await open();
      await until(page, () => window.player.duration === 3);
      await assertPinned(page);
    }
  });

  await t.test("a damaged or newer file replaces nothing", async () => {
    const before = await lines(page);
    await choose("cut.gasket.json", pinned.slice(0, -40));
    await noticeSays(page, "cut.gasket.json could not be opened: the document is damaged");
    await choose("new.gasket.json", pinned.replace('"version": 1', '"version": 3'));
    await noticeSays(page, "version 3, which is newer");
    assert.deepEqual(await lines(page), before);
    await assertPinned(page);
  });

  await t.test("Save names the file, and a script always gives the same document", async () => {
    await run(page, "// Dice: a/b\nconst a = stage.rect();\nawait stage.to(a, { x: Math.random() * 800 });");
    await page.getByLabel("Name").fill("");
    const first = await saved(page);
    await reload(page);
    assert.deepEqual(await saved(page), first);
    assert.equal(first.name, "Dice a b.gasket.json");
    assert.deepEqual([JSON.parse(first.text).version, JSON.parse(first.text).shapes.length], [2, 1]);
  });

  await t.test("a long script is copied whole, or is refused with advice", async () => {
    const source = `${noise(330)}\nstage.text({ text: "é😀" });`;
    await type(page, source);
    await page.locator("#copy-link").click();
    await until(page, () => document.querySelector("#share-status").textContent.startsWith("Copied"));
    const link = await page.evaluate(() => navigator.clipboard.readText());
    await type(page, noise(900));
    await page.locator("#copy-link").click();
    await noticeSays(page, "too long for a link: use Save");
    assert.doesNotMatch(await page.evaluate(() => location.hash), /code=/, "nor has the address a script");
    await visit(new URL(link).hash);
    await until(page, () => window.player?.state().shapes[0]?.text === "é😀");
    await settled(page);
    assert.equal(JSON.parse((await saved(page)).text).source, source);
  });

  await t.test(
    "a script that is over the limit opens in the editor, and is there after a reload",
    async () => {
      const source = `// Long\n${"// ....\n".repeat(26_000)}`;
      await choose("long.gasket.json", JSON.stringify({ ...JSON.parse(pinned), source }));
      await page.getByText("// Long").waitFor();
      await reload(page);
      assert.match(await problem(page), /larger than the limit of 200 kB/);
      assert.equal(JSON.parse((await saved(page)).text).source, source);
    },
  );

  await t.test("a script opens under the name that a text editor gave it", async () => {
    await choose("a.js.txt", "// From Notepad");
    await page.getByText("// From Notepad").waitFor();
    assert.equal(await page.getByLabel("Name").inputValue(), "a");
  });

  await t.test("a link opens with the end of a sentence after it", async () => {
    const source = 'stage.circle({ radius: stage.param("r", 1, { max: 99 }) });';
    for (const end of ["!", ">", "。", ").", "”"])
      assert.equal(await unpack(`${await pack(source)}${end}`, 99), source);
    await visit(linkTo(source, "&p.r=12。"));
    await until(page, () => window.player?.state().shapes[0]?.radius === 12);
  });

  await t.test("a link that is cut short, newer, or inflates past the limit says so", async () => {
    const links = [
      [linkTo(noise(3)).slice(0, -30), "cut short"],
      ["#/play?code=2.AAAA", "version 2, which is newer"],
      [linkTo(" ".repeat(30e6)), "larger than the limit of 200 kB"],
    ];
    for (const [link, words] of links) {
      await visit(link);
      await noticeSays(page, words);
      await settled(page);
    }
  });
});

test("a stranger's script", async (t) => {
  const page = await openPlayground(site, t, linkTo(""), {
    init: () => localStorage.setItem("secret", "hunter2"),
  });

  await t.test("reaches no network, storage, page or clock", async () => {
    const requests = [];
    page.context().on("request", (request) => requests.push(request.url()));
    const address = JSON.stringify(`${site.url}leak`);
    const source = `const outer = stage.to.constructor("return globalThis")();
      const attempts = [() => fetch(${address}), () => import(${address}), () => localStorage.secret,
        () => outer.postMessage(1), () => outer.document.title, () => Date.now()];
      for (const attempt of attempts) try { await attempt(); console.log("reached"); } catch { console.log("refused"); }`;
    assert.equal(await run(page, source), "");
    assert.equal(await page.locator("#script-log").textContent(), "0.00 s refused".repeat(6));
    // The browser asks for the icon again whenever the address changes.
    assert.deepEqual(
      requests.filter((url) => !url.endsWith(".svg")),
      [],
    );
    assert.equal(await notice(page), "");
  });

  await t.test("is stopped when it runs too long, grows too large or goes too deep", async () => {
    const runaways = [
      ["for (;;) {}", /stopped: it has taken more than [\d,]+ steps.*must end/],
      ["const all = []; for (;;) all.push(new ArrayBuffer(8e6));", /stopped: it grew too large/],
      ["const deeper = () => deeper() + 1; deeper();", /stopped: its calls go too deep/],
    ];
    for (const [source, message] of runaways) assert.match(await run(page, source), message);
  });

  await t.test("is told of a slip in words, at its line", async () => {
    assert.match(await run(page, "stage.circle();\n}\nstage.rect();"), /line 2: .*an extra }/);
  });

  await t.test("can be mended after a reload", async () => {
    await reload(page);
    assert.match(await problem(page), /an extra }/);
    assert.equal(await run(page, "await stage.wait(2);"), "");
    assertClose(await page.evaluate(() => window.player.duration), 2);
  });
});
