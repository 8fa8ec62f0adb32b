// The floor: as many numbers written, and nothing worked out.

/** @type {import("../work.js").Entrant} */
export const prepare =
  ({ to }) =>
  () => {
    const values = new Float32Array(to.length);
    return { tick: () => values.set(to) };
  };
