// The colours that a model's materials put on the screen.
import assert from "node:assert/strict";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { until, useSite } from "./harness.js";

const site = useSite();
const SMALL = { viewport: { width: 480, height: 640 } };
const MORPH_TARGETS = 20;

/** The sRGB curve, from a byte to linear light, and back. */
const toLinear = (byte) => (byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4);
const toByte = (light) => Math.round(255 * (1.055 * light ** (1 / 2.4) - 0.055));

function picture(rgba, width = 1) {
  const data = Buffer.from(Array.from({ length: width }, () => rgba).flat());
  return PNG.sync.write(Object.assign(new PNG({ width, height: 1 }), { data }));
}

const embedded = (bytes) => `data:;base64,${Buffer.from(bytes).toString("base64")}`;

/**
 * A .gltf of unlit squares, one behind the other. Each of a square's morph targets moves it by
 * 0.001 along z, to the degree of `morphWeight`.
 */
function panes(...list) {
  const corners = [-1, 0, 0, 1, 0, 0, -1, 2, 0, 1, 2, 0];
  const numbers = new Float32Array([...corners, ...corners.map((_, at) => (at % 3 === 2 ? 0.001 : 0))]);
  const vectors = { bufferView: 0, componentType: 5126, type: "VEC3", count: 4 };
  const images = list.flatMap(({ uri }) => (uri ? [{ uri }] : []));
  return JSON.stringify({
    asset: { version: "2.0" },
    buffers: [{ uri: embedded(numbers.buffer), byteLength: numbers.byteLength }],
    bufferViews: [{ buffer: 0, byteLength: numbers.byteLength }],
    accessors: [vectors, { ...vectors, byteOffset: 48 }],
    images,
    textures: images.map((_, source) => ({ source })),
    nodes: list.map(({ z = 0 }, mesh) => ({ mesh, translation: [0, 0, z] })),
    meshes: list.map(({ morphWeight = 0 }, material) => ({
      primitives: [
        {
          attributes: { POSITION: 0 },
          mode: 5,
          material,
          targets: Array(MORPH_TARGETS).fill({ POSITION: 1 }),
        },
      ],
      weights: Array(MORPH_TARGETS).fill(morphWeight),
    })),
    materials: list.map(({ colour, alphaMode, uri }) => ({
      alphaMode,
      extensions: { KHR_materials_unlit: {} },
      pbrMetallicRoughness: {
        baseColorFactor: colour,
        baseColorTexture: uri && { index: images.findIndex((image) => image.uri === uri) },
      },
    })),
  });
}

/** Waits for the model of this name, and checks the pixel in the middle of the picture. */
async function assertShows(page, name, expected) {
  await until(
    page,
    (name) => document.getElementById("title").textContent === name && "player" in window,
    name,
  );
  const url = await page.evaluate(() => {
    window.player.draw();
    return document.getElementById("scene").toDataURL();
  });
  const { data, width, height } = PNG.sync.read(Buffer.from(url.split(",")[1], "base64"));
  const found = [...data.subarray(4 * ((height >> 1) * width + (width >> 1))).subarray(0, 3)];
  const isClose = found.every((part, index) => Math.abs(part - expected[index]) <= 1);
  assert.ok(isClose, `${name} is ${found}, not ${expected}`);
}

test("a model shows the colours that its file asks for", async (t) => {
  const page = await site.lab(t, "#/blend", SMALL);
  const [red, blue] = [
    [1, 0, 0, 1],
    [0, 0, 1, 1],
  ];
  const glass = (colour, z) => ({ colour, z, alphaMode: "BLEND" });
  const clearOrange = (width) => embedded(picture([230, 140, 40, 0], width));
  const dimmed = [230, 140, 40].map((byte) => toByte(toLinear(byte) / 4));
  for (const [name, expected, ...list] of [
    ["dark", [10, 25, 124], { colour: [...[10, 25, 124].map(toLinear), 1] }],
    ["opaque", [230, 140, 40], { uri: clearOrange(1) }],
    ["shrunk", [230, 140, 40], { uri: clearOrange(5000) }],
    ["dimmed", dimmed, { uri: clearOrange(1), colour: [0.25, 0.25, 0.25, 1] }],
    ["glass first", [204, 0, 51], glass([0, 0, 1, 0.2], 0.1), glass(red, 0)],
    ["two glasses", [102, 102, 51], glass([0, 0, 1, 0.2], 0.2), glass([0, 1, 0, 0.5], 0.1), { colour: red }],
    ["behind", [255, 0, 0], { colour: red }, { colour: blue, z: -0.018, morphWeight: 0.8 }],
    ["morphed in front", [0, 0, 255], { colour: red }, { colour: blue, z: -0.018, morphWeight: 1 }],
  ]) {
    const file = { name: `${name}.gltf`, mimeType: "model/gltf+json", buffer: Buffer.from(panes(...list)) };
    await page.locator("#model-files").setInputFiles(file);
    await assertShows(page, file.name, expected);
  }

  await t.test("and in a dropped folder, textures of one name are each its own", async () => {
    const folder = await mkdtemp(join(tmpdir(), "model-"));
    t.after(() => rm(folder, { recursive: true }));
    for (const [path, bytes] of Object.entries({
      "hero.gltf": panes(
        { uri: "body/diffuse.png" },
        { uri: "hair/diffuse.png", z: 0.1, alphaMode: "BLEND" },
      ),
      "body/diffuse.png": picture([255, 0, 0, 255]),
      "hair/diffuse.png": picture([0, 255, 0, 51]),
    })) {
      await mkdir(dirname(join(folder, path)), { recursive: true });
      await writeFile(join(folder, path), bytes);
    }
    const devtools = await page.context().newCDPSession(page);
    const drag = { x: 200, y: 200, data: { items: [], files: [folder], dragOperationsMask: 1 } };
    for (const type of ["dragEnter", "dragOver", "drop"])
      await devtools.send("Input.dispatchDragEvent", { type, ...drag });
    await assertShows(page, "hero.gltf", [204, 51, 0]);
  });
});
