// WebM and MP4, through the browser's encoders and mediabunny.
import {
  Mp4OutputFormat,
  Output,
  Quality,
  StreamTarget,
  VideoSample,
  VideoSampleSource,
  WebMOutputFormat,
  getFirstEncodableVideoCodec,
} from "mediabunny";
import { withLevelFor } from "./h264.js";
import { FORMATS } from "./plan.js";

/** How much is gathered before it is written. */
const PIECE_BYTES = 4 * 2 ** 20;

// Transparency takes a worker. By itself mediabunny would start one from a blob, which a strict policy forbids.
const WORKER = new URL("../../node_modules/mediabunny/dist/bundles/mediabunny.worker.js", import.meta.url);
Object.assign(globalThis, { [Symbol.for("mediabunny:workerUrl")]: WORKER });

/**
 * @param {HTMLCanvasElement} canvas
 * @param {import("./plan.js").Plan} plan
 * @param {number} frameCount
 * @param {import("./destination.js").Destination} destination
 * @returns {Promise<import("./encoder.js").Encoder>}
 */
export async function startVideo(
  canvas,
  { format, width, height, fps, transparent },
  frameCount,
  destination,
) {
  const isMp4 = format === "mp4";
  const quality = new Quality("very-high");
  // WebKitGTK crashes if an encoder is the first to start its media framework.
  document.createElement("video").canPlayType("video/webm");
  // An MP4 with any other codec than H.264 would not open where MP4 is asked for, such as in slides.
  const codec = await getFirstEncodableVideoCodec(isMp4 ? ["avc"] : ["vp9", "vp8"], {
    width,
    height,
    quality,
  });
  if (!codec) {
    const advice = "try another format or a smaller size";
    throw new Error(`this browser cannot encode ${FORMATS[format].label} at ${width} × ${height}; ${advice}`);
  }

  const source = new VideoSampleSource({
    codec,
    quality,
    alpha: transparent ? "keep" : "discard",
    onEncoderConfig(config) {
      if (isMp4) config.codec = withLevelFor(config.codec, { width, height, fps });
    },
  });
  const output = new Output({
    // With its index at the front, an MP4 plays while it downloads.
    format: isMp4 ? new Mp4OutputFormat({ fastStart: "reserve" }) : new WebMOutputFormat(),
    target: new StreamTarget(destination.stream, { chunked: true, chunkSize: PIECE_BYTES }),
  });
  output.addVideoTrack(source, { frameRate: fps, maximumPacketCount: frameCount });
  await output.start();
  /** @type {VideoSample | undefined} */
  let picture;
  let added = 0;
  return {
    // Editors want a constant rate, so every frame is there, and all are equally long.
    async add(_, isNew) {
      if (isNew || !picture) {
        picture?.close();
        picture = new VideoSample(canvas, { timestamp: 0, duration: 1 / fps });
      }
      picture.setTimestamp(added++ / fps);
      await source.add(picture);
    },
    async finish() {
      picture?.close();
      await output.finalize();
      return new Blob([await destination.read()], { type: output.format.mimeType });
    },
    async abandon() {
      picture?.close();
      await output.cancel();
    },
  };
}
