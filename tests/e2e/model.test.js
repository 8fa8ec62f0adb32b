// A visitor's own glTF file in Blend.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { PNG } from "pngjs";
import { characterFile } from "../../bench/suites/characters/file.js";
import { difference, until, useSite, violations } from "./harness.js";

const site = useSite();
const SMALL = { viewport: { width: 480, height: 640 } };

const file = (name, bytes) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(bytes) });
const choose = (page, ...files) => page.locator("#model-files").setInputFiles(files);
const shows = (page, title) =>
  until(page, (title) => document.getElementById("title").textContent === title && "player" in window, title);

async function pictureAt(page, time) {
  const url = await page.evaluate((time) => {
    window.player.seek(time);
    window.player.draw();
    return document.getElementById("scene").toDataURL();
  }, time);
  return PNG.sync.read(Buffer.from(url.split(",")[1], "base64"));
}

/** The share of pixels in which one channel stands well above the other two. */
function shareOf({ data }, channel) {
  let count = 0;
  for (let at = 0; at < data.length; at += 4)
    count += [1, 2].every((other) => data[at + channel] > data[at + ((channel + other) % 3)] + 80);
  return count / (data.length / 4);
}

/** Red above, and blue below. */
function textured(image) {
  const png = Object.assign(new PNG({ width: 1, height: 2 }), {
    data: Buffer.from([255, 0, 0, 255, 0, 0, 255, 255]),
  });
  return characterFile((json, addView) => {
    json.images = [image ?? { bufferView: addView(PNG.sync.write(png)), mimeType: "image/png" }];
    Object.assign(json, { textures: [{ source: 0, sampler: 0 }], samplers: [{ magFilter: 9728 }] });
    json.materials[0].pbrMetallicRoughness = { baseColorTexture: { index: 0 } };
  });
}

test("a model plays, mixes, scrubs, exports and outlasts another tab and a reload, and one click brings the robot back", async (t) => {
  const page = await site.lab(t, "#/blend?run=7&t=2", { ...SMALL, permissions: ["clipboard-write"] });
  const hasLoader = () =>
    page.evaluate(() =>
      performance.getEntriesByType("resource").some(({ name }) => /models.*wasm/.test(name)),
    );
  assert.equal(await hasLoader(), false);
  await choose(page, file("<b>star.glb", characterFile()));
  await shows(page, "<b>star.glb");
  assert.equal(await hasLoader(), true);

  const [first, later, again] = [
    await pictureAt(page, 0.2),
    await pictureAt(page, 1),
    await pictureAt(page, 0.2),
  ];
  assert.ok(shareOf(first, 1) > 0.02, "the model has its base colour");
  assert.ok(difference(first.data, later.data) > 0.002);
  assert.equal(difference(first.data, again.data, 0), 0);

  await page.getByRole("slider", { name: "Run" }).press("End");
  assert.deepEqual(await page.evaluate(() => window.player.state().weights), [1 / 3, 0, 2 / 3]);
  const mixed = await pictureAt(page, 0.6);
  await page.getByLabel("In step").uncheck();
  const free = await pictureAt(page, 0.6);
  assert.ok(difference(mixed.data, free.data) > 0.002);
  await page.getByLabel("Skeleton").check();
  assert.ok(difference(free.data, (await pictureAt(page, 0.6)).data) > 0.001);
  assert.deepEqual(await violations(page), []);

  await page.locator("#copy-link").click();
  await page.locator("#share-status", { hasText: "The model is not included" }).waitFor();

  await page.locator("#export").click();
  await page.getByRole("radio", { name: "PNG" }).check();
  for (const side of ["width", "height"]) await page.locator(`dialog [name=${side}]`).fill("200");
  const exporting = page.getByRole("button", { name: "Export", exact: true }).click();
  const [saved] = await Promise.all([page.waitForEvent("download"), exporting]);
  assert.ok(shareOf(PNG.sync.read(await readFile(await saved.path())), 1) > 0.01);
  await page.keyboard.press("Escape");

  await page.locator("#copy-embed").click();
  await page.locator("#embed-title", { hasText: "Embed Blend" }).waitFor();
  assert.doesNotMatch(await page.getByLabel("Embed code", { exact: true }).inputValue(), /star/);
  await page.keyboard.press("Escape");

  const left = await pictureAt(page, 0.6);
  await page.getByRole("link", { name: "Ball" }).click();
  await shows(page, "Ball");
  await page.goBack();
  await shows(page, "<b>star.glb");
  assert.equal(await page.evaluate(() => window.player.time), 0.6);
  assert.equal(difference(left.data, (await pictureAt(page, 0.6)).data, 0), 0);

  await page.reload();
  await shows(page, "<b>star.glb");
  assert.equal(
    difference(left.data, (await pictureAt(page, await page.evaluate(() => window.player.time))).data, 0),
    0,
  );

  // A link is the robot's, even one that the model was opened from.
  await page.getByRole("link", { name: "Ball" }).click();
  await shows(page, "Ball");
  await page.evaluate(() => (location.hash = "#/blend?run=7&t=2"));
  await page.getByText("Order matters").waitFor();
  assert.equal(await page.textContent("#title"), "Blend");
  await page.evaluate(() => history.go(-2));
  await shows(page, "<b>star.glb");

  await page.getByRole("button", { name: "Back to the robot" }).click();
  await shows(page, "Blend");
  assert.deepEqual(await page.evaluate(() => [window.player.get("run"), window.player.time]), [7, 2]);
});

test("textures show or are noted, a bad file changes nothing, and no address is fetched", async (t) => {
  const page = await site.lab(t, "#/blend", SMALL);
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));

  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const data = new DataTransfer();
      data.items.add(new File([new Uint8Array(bytes)], "dropped.glb"));
      return data;
    },
    [...textured()],
  );
  await page.locator("#scene").dispatchEvent("drop", { dataTransfer });
  await shows(page, "dropped.glb");
  const { data, width, height } = await pictureAt(page, 0);
  const half = 4 * width * Math.floor(height / 2);
  const [top, bottom] = [{ data: data.subarray(0, half) }, { data: data.subarray(half) }];
  assert.ok(shareOf(top, 0) > 4 * shareOf(top, 2) && shareOf(bottom, 2) > shareOf(bottom, 0));

  const whole = characterFile();
  for (const [bytes, cause] of [
    [whole.subarray(0, 5000), "it has 5000 bytes"],
    [characterFile((json) => (json.extensionsRequired = ["KHR_draco_mesh_compression"])), "Draco"],
    [characterFile((json) => (json.buffers[0].uri = `${site.url}secret.bin`)), "secret.bin"],
    [characterFile((json) => json.nodes[6].children.push(0)), "cycle"],
  ]) {
    await choose(page, file("bad.glb", bytes));
    await page.locator("#notice", { hasText: cause }).waitFor();
  }
  await choose(page, file("cat.png", PNG.sync.write(new PNG({ width: 1, height: 1 }))));
  await page.locator("#notice", { hasText: /cat\.png.? is not a model/ }).waitFor();
  await choose(page, file("wide.gltf", Buffer.from('\ufeff{"asset":{"version":"2.0"}}', "utf16le")));
  await page.locator("#notice", { hasText: "UTF-16" }).waitFor();
  assert.equal(difference(data, (await pictureAt(page, 0)).data, 0), 0);

  await choose(page, file("bare.glb", textured({ uri: `${site.url}secret.png` })));
  await page.locator("#model-notes", { hasText: "is missing" }).waitFor();
  assert.equal(await page.locator("#notice").isVisible(), false);
  await choose(
    page,
    file(
      "still.glb",
      characterFile((json) => delete json.animations),
    ),
  );
  await page.locator("#model-notes", { hasText: "no animation" }).waitFor();
  assert.ok(shareOf(await pictureAt(page, 1), 1) > 0.02);
  assert.deepEqual(
    requests.filter((url) => url.includes("secret")),
    [],
  );
});

test("the pinned form of a kept model opens", async (t) => {
  const page = await site.blank(t, SMALL);
  await page.evaluate(
    ({ version, files }) =>
      new Promise((resolve) => {
        // The fixture has text where the store has bytes.
        const kept = {
          version,
          files: files.map(({ name, bytes }) => ({ name, bytes: new TextEncoder().encode(bytes) })),
        };
        const opening = indexedDB.open("gasket-motion-models");
        opening.onupgradeneeded = () => opening.result.createObjectStore("models").put(kept, "1");
        opening.onsuccess = () => resolve(opening.result.close());
      }),
    JSON.parse(await readFile(new URL("kept-model-1.json", import.meta.url), "utf8")),
  );
  await page.goto(`${site.url}dist/#/blend?kept=1`);
  await shows(page, "empty.gltf");
});
