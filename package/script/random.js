/**
 * Numbers from 0 up to 1, the same for a seed on every machine. It is the generator sfc32.
 * @param {number} seed
 */
export function seeded(seed) {
  const bits = new DataView(new ArrayBuffer(8));
  bits.setFloat64(0, seed + 0);
  let [a, b, c, count] = [0x9e3779b9, bits.getInt32(0), bits.getInt32(4), 1];
  const next = () => {
    const sum = (a + b + count++) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + sum) | 0;
    return (sum >>> 0) / 2 ** 32;
  };
  // Seeds that differ in one bit take some rounds to part.
  for (let round = 0; round < 16; round++) next();
  return next;
}
