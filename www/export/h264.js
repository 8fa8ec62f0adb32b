// The H.264 level for a video. mediabunny chooses by size alone, and a decoder may refuse a file
// whose frame rate is past its level.

/** Table A-1 of the standard, from level 3: ten times the level, and macroblocks a second and a frame. */
const LEVELS = [
  [30, 40_500, 1620],
  [31, 108_000, 3600],
  [32, 216_000, 5120],
  [40, 245_760, 8192],
  [42, 522_240, 8704],
  [50, 589_824, 22_080],
  [51, 983_040, 36_864],
  [52, 2_073_600, 36_864],
  [60, 4_177_920, 139_264],
  [61, 8_355_840, 139_264],
];
const MACROBLOCK = 16;

/**
 * The lowest level that allows the video, times ten.
 * @param {{ width: number, height: number, fps: number }} video
 */
export function levelFor({ width, height, fps }) {
  const [across, down] = [width, height].map((side) => Math.ceil(side / MACROBLOCK));
  const allows = (/** @type {number[]} */ [, perSecond, perFrame]) =>
    across * down * fps <= perSecond &&
    across * down <= perFrame &&
    Math.max(across, down) ** 2 <= 8 * perFrame;
  return (LEVELS.find(allows) ?? LEVELS[LEVELS.length - 1])[0];
}

/**
 * A codec string such as `avc1.64002a`, with its level raised to what the video needs.
 * @param {string} codec
 * @param {{ width: number, height: number, fps: number }} video
 */
export function withLevelFor(codec, video) {
  const level = Math.max(parseInt(codec.slice(-2), 16), levelFor(video));
  return codec.slice(0, -2) + level.toString(16).padStart(2, "0");
}
