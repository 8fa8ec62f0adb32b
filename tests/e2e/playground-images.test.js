// A script's pictures: added, listed, kept, saved and refused.
import assert from "node:assert/strict";
import test from "node:test";
import { PNG } from "pngjs";
import { STRICT_POLICY, until, useSite, violations } from "./harness.js";
import { coloursAt, lines, linkTo, openPlayground, problem, run, saved, settled } from "./playground/desk.js";

const site = useSite({ headers: { "content-security-policy": `${STRICT_POLICY}; img-src 'self' data:` } });
const [RED, GREEN, BLUE, BLACK] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
  [0, 0, 0],
];
const NAMES = ["<b>é.png", "b.jpg", "c.webp", "d.svg"];
const SHOW_ALL = `${JSON.stringify(NAMES)}.forEach((name, at) => stage.image(name, { x: 100 + 200 * at, width: 80 }));`;

const file = (name, mimeType, bytes) => ({ name, mimeType, buffer: Buffer.from(bytes) });
const png = (name, colour) =>
  file(
    name,
    "image/png",
    PNG.sync.write(Object.assign(new PNG({ width: 1, height: 1 }), { data: Buffer.from([...colour, 255]) })),
  );
const listed = (page) => page.locator("#script-images li").allTextContents();

/** A square of one colour, from the browser's own encoder. */
const encoded = (page, type, colour) =>
  page.evaluate(
    async ({ type, colour }) => {
      const context = new OffscreenCanvas(16, 16).getContext("2d");
      context.fillStyle = `rgb(${colour})`;
      context.fillRect(0, 0, 16, 16);
      return [
        ...new Uint8Array(await (await context.canvas.convertToBlob({ type, quality: 1 })).arrayBuffer()),
      ];
    },
    { type, colour },
  );

/** Waits until the four pictures' places have these colours. */
async function assertShown(page, expected) {
  await page.locator("#script-images li").nth(3).waitFor();
  await settled(page);
  assert.equal(await problem(page), "");
  const colours = await coloursAt(
    page,
    0,
    [100, 300, 500, 700].map((x) => [x, 225]),
  );
  assert.deepEqual(
    colours.map((colour) => colour.map((part) => (part < 6 ? 0 : part > 249 ? 255 : part))),
    expected,
  );
}

test("pictures", async (t) => {
  const page = await openPlayground(site, t, linkTo(SHOW_ALL), { permissions: ["clipboard-write"] });
  const choose = (...files) => page.locator("#image-files").setInputFiles(files);
  const menu = page.getByLabel("Examples and drafts");
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));

  await t.test("of each format are chosen or dropped, and an SVG asks for nothing", async () => {
    assert.match(await problem(page), /é\.png/);
    await choose(
      png(NAMES[0].normalize("NFD"), RED),
      file(NAMES[1], "image/jpeg", await encoded(page, "image/jpeg", GREEN)),
      file(NAMES[2], "image/webp", await encoded(page, "image/webp", BLUE)),
    );
    const drawing = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="9" height="9"/>
      <image href="${site.url}unasked.png" width="1" height="1"/></svg>`;
    await page.evaluate((text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "d.svg", { type: "image/svg+xml" }));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }, drawing);
    await assertShown(page, [RED, GREEN, BLUE, BLACK]);
    assert.deepEqual(
      [await listed(page), requests.filter((url) => url.startsWith(`${site.url}unasked`))],
      [NAMES, []],
    );
    assert.deepEqual(await violations(page), []);
  });

  await t.test(
    "that are damaged, too large or of another format are refused, and change nothing",
    async () => {
      const vast = png("vast.png", RED);
      for (const at of [16, 20]) vast.buffer.writeUInt32BE(6000, at);
      const refusals = [
        [file("b.jpg", "image/jpeg", "not a picture"), /b\.jpg could not be added/],
        [file("e.svg", "image/svg+xml", "<svg"), /e\.svg could not be added.*damaged/],
        [file("f.gif", "image/gif", "GIF89a"), /must be a PNG, JPEG, WebP or SVG/],
        [vast, /more than 32,?000,?000 pixels.*16 MB and 32 million pixels/],
      ];
      for (const [given, hasText] of refusals) {
        await choose(given);
        await page.locator("#notice", { hasText }).waitFor();
      }
      await assertShown(page, [RED, GREEN, BLUE, BLACK]);
    },
  );

  await t.test("stay with their draft, over a reload and a visit to another script", async () => {
    await choose(png(NAMES[0], BLUE));
    await page.locator("#script-images li:last-child", { hasText: NAMES[0] }).waitFor();
    await page.getByText("The draft is kept").waitFor();
    await page.reload();
    await assertShown(page, [BLUE, GREEN, BLUE, BLACK]);
    await menu.selectOption("new");
    assert.deepEqual(await listed(page), []);
    await menu.selectOption({ label: "Untitled" });
    await assertShown(page, [BLUE, GREEN, BLUE, BLACK]);
  });

  await t.test("are not in a link, which offers the file that holds them", async () => {
    await page.click("#copy-link");
    await page.getByText("A link cannot hold pictures").waitFor();
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByText("Save the file").click(),
    ]);
    const elsewhere = await openPlayground(site, t, linkTo(""));
    await elsewhere.locator("#script-file").setInputFiles(await download.path());
    await assertShown(elsewhere, [BLUE, GREEN, BLUE, BLACK]);
  });

  await t.test("write their own line, and are removed one by one", async () => {
    await menu.selectOption("new");
    await choose(png("a.png", RED), png("b.png", BLUE));
    await page.getByRole("button", { name: "b.png", exact: true }).click();
    assert.equal((await lines(page)).at(-2), 'stage.image("b.png");');
    await page.getByRole("button", { name: "Remove a.png" }).click();
    assert.deepEqual(Object.keys(JSON.parse((await saved(page)).text).images), ["b.png"]);
    await page.getByRole("button", { name: "Remove b.png" }).click();
    await settled(page);
    assert.match(await problem(page), /b\.png/);
    assert.equal(await run(page, ""), "");
    await until(page, () => document.querySelector("#script-images").hidden);
  });
});
