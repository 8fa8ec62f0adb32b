// WebM and MP4, through the browser's encoders and mediabunny.
import {
  EncodedVideoPacketSource,
  MkvOutputFormat,
  Mp4OutputFormat,
  NullTarget,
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
import { Repeats } from "./repeats.js";

/** @import { EncodedPacket, VideoCodec } from "mediabunny" */
/** @import { Plan } from "./plan.js" */

/** How much is gathered before it is written. */
const PIECE_BYTES = 4 * 2 ** 20;
const QUALITY = new Quality("very-high");

// Transparency takes a worker. By itself mediabunny would start one from a blob, which a strict policy forbids.
const WORKER = new URL("../../node_modules/mediabunny/dist/bundles/mediabunny.worker.js", import.meta.url);
Object.assign(globalThis, { [Symbol.for("mediabunny:workerUrl")]: WORKER });

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Plan} plan
 * @param {number} frameCount
 * @param {import("./destination.js").Destination} destination
 * @returns {Promise<import("./encoder.js").Encoder>}
 */
export async function startVideo(canvas, plan, frameCount, destination) {
  const { fps } = plan;
  const codec = await codecFor(plan);
  const file = await startFile(plan, codec, frameCount, destination.stream);
  /** @type {Repeats<EncodedPacket>} */
  const repeats = new Repeats(fps);
  const encoder = await startEncoder(plan, codec, (packet, metadata) =>
    file.write(repeats.toWrite(Math.round(packet.timestamp * fps), packet), metadata),
  );
  /** The picture that waits to be encoded until it is known how long it stays. @type {VideoSample | undefined} */
  let picture;
  let count = 0;
  const pixels = new Uint8Array(4 * canvas.width * canvas.height);

  async function encodePicture() {
    if (!picture) return;
    for (const { index, isKey } of repeats.toEncode(count)) {
      picture.setTimestamp(index / fps);
      await encoder.source.add(picture, { keyFrame: isKey });
      await file.written();
    }
    picture.close();
  }

  return {
    async add(_, isNew) {
      if (!isNew && picture) return void count++;
      await encodePicture();
      const frame = plan.transparent ? withAlphaOf(canvas) : await copyOf(canvas, pixels);
      picture = new VideoSample(frame, { duration: 1 / fps });
      count = 1;
    },
    async finish() {
      await encodePicture();
      await encoder.output.finalize();
      file.write(repeats.copies());
      await file.written();
      await file.output.finalize();
      return new Blob([await destination.read()], { type: file.output.format.mimeType });
    },
    async abandon() {
      picture?.close();
      await Promise.all([encoder.output.cancel(), file.output.cancel()]);
    },
  };
}

/**
 * A frame that is made straight from a canvas shares its memory, so that each drawing needs new memory.
 * Getting that takes as long as encoding does, and copying takes much less.
 * @param {HTMLCanvasElement} canvas
 * @param {Uint8Array} pixels Room for the copy.
 */
async function copyOf(canvas, pixels) {
  const shared = new VideoFrame(canvas, { timestamp: 0 });
  try {
    const { codedWidth, codedHeight, colorSpace } = shared;
    const format = /** @type {VideoPixelFormat} */ (shared.format);
    await shared.copyTo(pixels);
    return new VideoFrame(pixels, {
      format,
      codedWidth,
      codedHeight,
      colorSpace: colorSpace.toJSON(),
      timestamp: 0,
    });
  } finally {
    shared.close();
  }
}

/**
 * A canvas's own memory holds colours multiplied by their alpha, which a video would show too dark.
 * @param {HTMLCanvasElement} canvas
 */
function withAlphaOf(canvas) {
  const { width, height } = canvas;
  const { data } = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")).getImageData(
    0,
    0,
    width,
    height,
  );
  return new VideoFrame(data, { format: "RGBA", codedWidth: width, codedHeight: height, timestamp: 0 });
}

/** @param {Plan} plan */
async function codecFor({ format, width, height }) {
  // WebKitGTK crashes if an encoder is the first to start its media framework.
  document.createElement("video").canPlayType("video/webm");
  // An MP4 with any other codec than H.264 would not open where MP4 is asked for, such as in slides.
  /** @type {VideoCodec[]} */
  const codecs = format === "mp4" ? ["avc"] : ["vp9", "vp8"];
  const codec = await getFirstEncodableVideoCodec(codecs, { width, height, quality: QUALITY });
  if (codec) return codec;
  const advice = "try another format or a smaller size";
  throw new Error(`this browser cannot encode ${FORMATS[format].label} at ${width} × ${height}; ${advice}`);
}

/**
 * mediabunny encodes only for an output. This one writes nowhere, since some packets are wanted many times.
 * @param {Plan} plan
 * @param {VideoCodec} codec
 * @param {(packet: EncodedPacket, metadata?: EncodedVideoChunkMetadata) => void} onEncodedPacket
 */
async function startEncoder({ width, height, fps, transparent }, codec, onEncodedPacket) {
  const source = new VideoSampleSource({
    codec,
    quality: QUALITY,
    alpha: transparent ? "keep" : "discard",
    // `Repeats` chooses the key frames.
    keyFrameInterval: Number.MAX_SAFE_INTEGER,
    onEncoderConfig(config) {
      if (codec === "avc") config.codec = withLevelFor(config.codec, { width, height, fps });
    },
    onEncodedPacket,
  });
  const output = new Output({ format: new MkvOutputFormat(), target: new NullTarget() });
  output.addVideoTrack(source, { frameRate: fps });
  await output.start();
  return { source, output };
}

/**
 * @param {Plan} plan
 * @param {VideoCodec} codec
 * @param {number} frameCount
 * @param {import("./destination.js").Destination["stream"]} stream
 */
async function startFile({ format, fps }, codec, frameCount, stream) {
  const source = new EncodedVideoPacketSource(codec);
  const output = new Output({
    // With its index at the front, an MP4 plays while it downloads.
    format: format === "mp4" ? new Mp4OutputFormat({ fastStart: "reserve" }) : new WebMOutputFormat(),
    target: new StreamTarget(stream, { chunked: true, chunkSize: PIECE_BYTES }),
  });
  output.addVideoTrack(source, { frameRate: fps, maximumPacketCount: frameCount });
  await output.start();
  let written = Promise.resolve();
  return {
    output,
    /** Rejects if any write has failed. */
    written: () => written,
    /** @type {(frames: Iterable<[number, EncodedPacket]>, metadata?: EncodedVideoChunkMetadata) => void} */
    write(frames, metadata) {
      written = written.then(async () => {
        for (const [frame, packet] of frames)
          await source.add(packet.clone({ timestamp: frame / fps, sequenceNumber: frame }), metadata);
      });
      // The failure is reported to whoever waits next.
      written.catch(() => {});
    },
  };
}
