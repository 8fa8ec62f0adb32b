// Unpacks the `.lzma` format, which holds the module in a sixth less space than gzip does. The decoders
// on npm are four times the size of this one, which reads only what the build writes.

const HEADER_BYTES = 13;
/** Where each group of probabilities starts. A state and two bits of position choose within most. */
const [IS_MATCH, IS_REPEAT, IS_OLDER, IS_LONG, SLOT, NEAR, ALIGN, LENGTH, REPEAT_LENGTH, LITERAL] =
  Array.from({ length: 10 }, (_, group) => 1024 * group);
/** States below this follow a literal. */
const LITERAL_STATES = 7;

/**
 * @param {string} packed A byte in each character, with the usual settings: lc 3, lp 0, pb 2.
 */
export function unpack(packed) {
  let at = HEADER_BYTES + 1;
  const byteAt = (/** @type {number} */ place) => packed.charCodeAt(place);
  const bytes = new Uint8Array(byteAt(5) | (byteAt(6) << 8) | (byteAt(7) << 16));
  const odds = new Uint16Array(LITERAL + 8 * 0x300).fill(1024);
  let [range, code] = [2 ** 32 - 1, 0];
  for (let count = 0; count < 4; count++) code = code * 256 + byteAt(at++);

  /** @param {number} [model] Without one, either bit is as likely. */
  function bit(model = -1) {
    const bound = model < 0 ? range >>> 1 : (range >>> 11) * odds[model];
    const isSet = code >= bound;
    if (isSet) code -= bound;
    range = isSet && model >= 0 ? range - bound : bound;
    if (model >= 0) odds[model] += isSet ? -(odds[model] >> 5) : (2048 - odds[model]) >> 5;
    if (range < 2 ** 24) {
      range *= 256;
      code = code * 256 + byteAt(at++);
    }
    return isSet ? 1 : 0;
  }

  /** @type {(models: number, bits: number, isReversed?: boolean) => number} */
  function tree(models, bits, isReversed) {
    let [node, reversed] = [1, 0];
    for (let place = 0; place < bits; place++) {
      node = 2 * node + bit(models + node);
      reversed |= (node & 1) << place;
    }
    return isReversed ? reversed : node - (1 << bits);
  }

  /** @type {(models: number, phase: number) => number} */
  function readLength(models, phase) {
    if (!bit(models)) return 2 + tree(models + 8 + 8 * phase, 3);
    return bit(models + 1) ? 18 + tree(models + 128, 8) : 10 + tree(models + 64 + 8 * phase, 3);
  }

  /** @param {number} length */
  function readDistance(length) {
    const slot = tree(SLOT + 64 * Math.min(length - 2, 3), 6);
    if (slot < 4) return slot;
    const bits = (slot >> 1) - 1;
    let distance = (2 | (slot & 1)) << bits;
    if (slot < 14) return distance + tree(NEAR + distance - slot, bits, true);
    for (let place = bits - 1; place >= 4; place--) distance += bit() << place;
    return distance + tree(ALIGN, 4, true);
  }

  const recent = [0, 0, 0, 0];
  for (let end = 0, state = 0; end < bytes.length;) {
    const phase = end & 3;
    const followsLiteral = state < LITERAL_STATES;
    if (!bit(IS_MATCH + 4 * state + phase)) {
      const models = LITERAL + 0x300 * (end && bytes[end - 1] >> 5);
      let node = 1;
      // After a match, the byte that would have continued it is a guide for as long as it agrees.
      for (
        let guide = followsLiteral ? 0 : bytes[end - recent[0] - 1], agrees = !followsLiteral;
        node < 256;
        guide <<= 1
      ) {
        const expected = (guide >> 7) & 1;
        node = 2 * node + bit(models + node + (agrees ? 256 + 256 * expected : 0));
        agrees &&= (node & 1) === expected;
      }
      bytes[end++] = node;
      state = state < 4 ? 0 : state < 10 ? state - 3 : state - 6;
      continue;
    }
    let length = 1;
    if (bit(IS_REPEAT + state)) {
      let age = 0;
      while (age < 3 && bit(IS_OLDER + 16 * age + state)) age++;
      if (age > 0 || bit(IS_LONG + 4 * state + phase)) length = readLength(REPEAT_LENGTH, phase);
      recent.unshift(...recent.splice(age, 1));
      state = !followsLiteral ? 11 : length > 1 ? 8 : 9;
    } else {
      length = readLength(LENGTH, phase);
      recent.unshift(readDistance(length));
      recent.pop();
      state = followsLiteral ? 7 : 10;
    }
    for (; length > 0; length--, end++) bytes[end] = bytes[end - recent[0] - 1];
  }
  return bytes;
}
