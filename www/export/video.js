// WebM and MP4, through the browser's encoders and mediabunny.
import {
  BufferTarget,
  CanvasSource,
  Mp4OutputFormat,
  Output,
  Quality,
  WebMOutputFormat,
  getFirstEncodableVideoCodec,
} from "mediabunny";
import { withLevelFor } from "./h264.js";
import { FORMATS, checkFileSize } from "./plan.js";

/**
 * @param {HTMLCanvasElement} canvas
 * @param {import("./plan.js").Plan} plan
 * @returns {Promise<import("./file.js").Encoder>}
 */
export async function startVideo(canvas, { format, width, height, fps }) {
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

  let bytes = 0;
  const source = new CanvasSource(canvas, {
    codec,
    quality,
    onEncoderConfig(config) {
      if (isMp4) config.codec = withLevelFor(config.codec, { width, height, fps });
    },
    onEncodedPacket: (packet) => (bytes += packet.byteLength),
  });
  const target = new BufferTarget();
  const output = new Output({ format: isMp4 ? new Mp4OutputFormat() : new WebMOutputFormat(), target });
  output.addVideoTrack(source, { frameRate: fps });
  await output.start();
  return {
    // Editors want a constant rate, so here the last frame is as long as the others.
    async add({ start }) {
      await source.add(start, 1 / fps);
      checkFileSize(bytes);
    },
    async finish() {
      await output.finalize();
      return new Blob([/** @type {ArrayBuffer} */ (target.buffer)], { type: output.format.mimeType });
    },
    abandon: () => output.cancel(),
  };
}
