// Works the export dialog, and decodes what it and the command make.
import { readFile } from "node:fs/promises";
import { ALL_FORMATS, BufferSource, EncodedPacketSink, Input } from "mediabunny";
import { GifReader } from "omggif";
import { PNG } from "pngjs";

export const SIZE = { width: 240, height: 160 };

export const pixelsAt = (dataUrl) => PNG.sync.read(Buffer.from(dataUrl.split(",")[1], "base64")).data;

export async function openDialog(page) {
  await page.locator("#export").click();
  await page.locator("dialog[open]").waitFor();
}

export async function choose(page, format, fields = {}) {
  await page.getByRole("radio", { name: format }).check();
  for (const [name, value] of Object.entries({ ...SIZE, ...fields })) {
    await page.locator(`dialog [name=${name}]`).fill(String(value));
  }
}

export const pressExport = (page) => page.getByRole("button", { name: "Export", exact: true }).click();

export async function download(page) {
  const [file] = await Promise.all([page.waitForEvent("download", { timeout: 120_000 }), pressExport(page)]);
  return Object.assign(await readFile(await file.path()), { name: file.suggestedFilename() });
}

export async function closeDialog(page) {
  await page.keyboard.press("Escape");
  await page.locator("dialog").waitFor({ state: "detached" });
}

export async function exported(page, format, fields) {
  await openDialog(page);
  await choose(page, format, fields);
  const file = await download(page);
  await closeDialog(page);
  return file;
}

export function decodeGif(file) {
  const gif = new GifReader(file);
  const screen = new Uint8Array(4 * gif.width * gif.height);
  const indices = Array.from({ length: gif.numFrames() }, (_, index) => index);
  return {
    loops: gif.loopCount(),
    delays: indices.map((index) => gif.frameInfo(index).delay),
    pictures: indices.map((index) => (gif.decodeAndBlitFrameRGBA(index, screen), screen.slice())),
  };
}

export async function describeVideo(file) {
  const input = new Input({ source: new BufferSource(file), formats: ALL_FORMATS });
  const track = await input.getPrimaryVideoTrack();
  const times = [];
  for await (const packet of new EncodedPacketSink(track).packets()) times.push(packet.timestamp);
  times.sort((a, b) => a - b);
  return { type: await input.getMimeType(), times, duration: await input.computeDuration() };
}

/** Node has no video decoder, so a browser's is used, on a blank page. */
export async function videoFrame(page, file, time) {
  const decode = async ([bytes, time]) => {
    window[Symbol.for("mediabunny:workerUrl")] = "/node_modules/mediabunny/dist/bundles/mediabunny.worker.js";
    const bunny = await import("/node_modules/mediabunny/dist/bundles/mediabunny.mjs");
    const input = new bunny.Input({
      source: new bunny.BufferSource(Uint8Array.from(bytes)),
      formats: bunny.ALL_FORMATS,
    });
    const { canvas } = await new bunny.CanvasSink(await input.getPrimaryVideoTrack(), {
      alpha: true,
    }).getCanvas(time);
    return canvas.toDataURL();
  };
  return pixelsAt(await page.evaluate(decode, [[...file], time]));
}

/** Red for a second, up to a pause; then lime for a second; blue at the very end. */
export const TALK = `// Colours
const card = stage.rect({ width: stage.param("width", 400, { min: 100, max: 800 }), height: 200, fill: "red" });
stage.caption("Which <colour>?");
await stage.wait(1);
stage.pause("Ask");
card.fill = "lime";
stage.caption(null);
await stage.wait(1);
card.fill = "blue";`;
export const [RED, LIME, BLUE] = [0, 1, 2].map((lit) => [0, 0, 0].with(lit, 255));

/** The RGBA at a point of a script's field. */
export function pixel({ data, width }, [x, y] = [400, 225]) {
  const at = 4 * (Math.floor((y * width) / 800) * width + Math.floor((x * width) / 800));
  return [...data.subarray(at, at + 4)];
}

export const colourOf = (png, point) => pixel(PNG.sync.read(Buffer.from(png)), point).slice(0, 3);
