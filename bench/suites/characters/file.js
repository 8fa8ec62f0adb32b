// Builds a skinned character with three clips as a .glb file, for the benchmark and the tests.

const LIMBS = 5;
const JOINTS_IN_A_LIMB = 6;
const BONE = 0.2;
const KEYS_PER_SECOND = 30;
/** Each name, with its seconds and its swing in radians. */
const CLIPS = /** @type {const} */ ([
  ["Idle", 2, 0.05],
  ["Walk", 1, 0.25],
  ["Run", 0.7, 0.45],
]);
const WIDTHS = { SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4, MAT4: 16 };

export const JOINTS = 1 + LIMBS * JOINTS_IN_A_LIMB;

/**
 * A starfish that stands on edge: limbs of joints around a hub, each limb a flat ribbon.
 * @param {(json: any, addView: (bytes: Uint8Array) => number) => void} [change] Alters the file.
 */
export function characterFile(change) {
  /** @type {any} */
  const json = { asset: { version: "2.0" }, accessors: [], bufferViews: [] };
  /** @type {Uint8Array[]} */
  const chunks = [];
  let length = 0;
  const addView = (/** @type {Uint8Array} */ bytes) => {
    json.bufferViews.push({ buffer: 0, byteOffset: length, byteLength: bytes.length });
    length += /** @type {Uint8Array} */ (chunks[chunks.push(padded(bytes, 0)) - 1]).length;
    return chunks.length - 1;
  };
  /** @type {(type: keyof WIDTHS, numbers: number[], List?: typeof Float32Array | typeof Uint16Array) => number} */
  const add = (type, numbers, List = Float32Array) => {
    const bufferView = addView(new Uint8Array(new List(numbers).buffer));
    const componentType = List === Float32Array ? 5126 : 5123;
    return json.accessors.push({ bufferView, componentType, type, count: numbers.length / WIDTHS[type] }) - 1;
  };

  const joints = Array.from({ length: JOINTS }, (_, joint) => {
    const [angle, step] = [(2 * Math.PI * Math.floor((joint - 1) / JOINTS_IN_A_LIMB)) / LIMBS, stepOf(joint)];
    const [x, y] = [BONE * Math.sin(angle), BONE * Math.cos(angle)];
    return { joint, step, x, y, parent: step > 1 ? joint - 1 : step - 1 };
  });
  json.nodes = joints.map(({ joint, step, x, y }) => ({
    name: `joint${joint}`,
    translation: step > 0 ? [x, y, 0] : [0, 0, 0],
    children: joints.filter(({ parent }) => parent === joint).map((child) => child.joint),
  }));
  json.nodes.push({ name: "body", mesh: 0, skin: 0 });
  json.scenes = [{ nodes: [0, JOINTS] }];
  const unbind = joints.flatMap(({ step, x, y }) => [
    1,
    0,
    0,
    0,
    0,
    1,
    0,
    0,
    0,
    0,
    1,
    0,
    -step * x,
    -step * y,
    0,
    1,
  ]);
  json.skins = [{ joints: joints.map(({ joint }) => joint), inverseBindMatrices: add("MAT4", unbind) }];

  // Each bone is two triangles, from its parent out to itself.
  const corners = joints.slice(1).flatMap(({ joint, parent, step, x, y }) =>
    [0, 1, 2, 1, 3, 2].map((corner) => {
      const [along, across] = [step - 1 + (corner >> 1), (corner & 1) - 0.5];
      return { at: [along * x + across * y, along * y - across * x, 0], joint: corner > 1 ? joint : parent };
    }),
  );
  const attributes = {
    POSITION: add(
      "VEC3",
      corners.flatMap(({ at }) => at),
    ),
    TEXCOORD_0: add(
      "VEC2",
      corners.flatMap(({ at }) => [0.5 + at[0] / 3, 0.5 - at[1] / 3]),
    ),
    JOINTS_0: add(
      "VEC4",
      corners.flatMap(({ joint }) => [joint, 0, 0, 0]),
      Uint16Array,
    ),
    WEIGHTS_0: add(
      "VEC4",
      corners.flatMap(() => [1, 0, 0, 0]),
    ),
  };
  Object.assign(json.accessors[attributes.POSITION], { min: [-2, -2, 0], max: [2, 2, 0] });
  json.meshes = [{ primitives: [{ attributes, material: 0 }] }];
  json.materials = [{ doubleSided: true, pbrMetallicRoughness: { baseColorFactor: [0, 0.8, 0, 1] } }];

  json.animations = CLIPS.map(([name, seconds, swing]) => {
    const keys = Math.round(seconds * KEYS_PER_SECOND);
    const phases = Array.from({ length: keys + 1 }, (_, key) => key / keys);
    const input = add(
      "SCALAR",
      phases.map((phase) => phase * seconds),
    );
    const turns = joints.map(({ joint }) => {
      const halves = phases.map((phase) => (swing / 2) * Math.sin(2 * Math.PI * phase + joint));
      const output = add(
        "VEC4",
        halves.flatMap((half) => [0, 0, Math.sin(half), Math.cos(half)]),
      );
      return { output, target: { node: joint, path: "rotation" } };
    });
    const bob = add(
      "VEC3",
      phases.flatMap((phase) => [0, swing * Math.sin(Math.PI * phase) ** 2, 0]),
    );
    const moves = [...turns, { output: bob, target: { node: 0, path: "translation" } }];
    return {
      name,
      samplers: moves.map(({ output }) => ({ input, output })),
      channels: moves.map(({ target }, sampler) => ({ sampler, target })),
    };
  });

  json.buffers = [{}];
  change?.(json, addView);
  json.buffers[0].byteLength = length;
  const text = padded(new TextEncoder().encode(JSON.stringify(json)), 0x20);
  const words = (/** @type {number[]} */ ...numbers) => new Uint8Array(new Uint32Array(numbers).buffer);
  const [GLTF, JSON_CHUNK, BINARY_CHUNK] = [0x46546c67, 0x4e4f534a, 0x004e4942];
  const header = words(GLTF, 2, 28 + text.length + length, text.length, JSON_CHUNK);
  return Uint8Array.from(
    [header, text, words(length, BINARY_CHUNK), ...chunks].flatMap((bytes) => [...bytes]),
  );
}

/** @param {number} joint @returns {number} How many bones it is from the hub. */
function stepOf(joint) {
  return joint === 0 ? 0 : 1 + ((joint - 1) % JOINTS_IN_A_LIMB);
}

/** @param {Uint8Array} bytes @param {number} filler */
function padded(bytes, filler) {
  const whole = new Uint8Array(4 * Math.ceil(bytes.length / 4)).fill(filler);
  whole.set(bytes);
  return whole;
}
