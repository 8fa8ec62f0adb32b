// The parts that load on demand, each as one file. `package/shared/parts.js` loads them.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { allFaces, partOf } from "../../package/shared/font-faces.js";
import { PART_TABLE, partFile, textOf } from "../../package/shared/parts.js";
import { PUBLIC, bundle } from "../lib/bundling.js";
import { fontLicences, fontParts } from "../lib/fonts.js";
import { ROOT } from "../lib/server.js";
import bundleInside from "./playground.js";

/** What an element may need, and each part's entry. */
const FOR_PLAYING = {
  player: "package/parts/player.js",
  documents: "package/parts/documents.js",
  solids: "package/parts/solids.js",
  "live/figure": "www/embed/live/figure.js",
};

/** A live figure's worker, and what any worker that records a script may need. */
const FOR_RECORDING = {
  "live/sandbox": "www/embed/live/worker.js",
  "live/font-reader": "package/parts/font-reader.js",
  "live/typesetter": "www/playground/parts/typesetter.js",
  "live/clipper": "www/playground/parts/clipper.js",
  "live/grammar-python": "www/playground/parts/grammar-python.js",
  "live/grammar-javascript": "www/playground/parts/grammar-javascript.js",
  "live/grammar-rust": "www/playground/parts/grammar-rust.js",
  "live/grammar-java": "www/playground/parts/grammar-java.js",
  "live/grammar-cpp": "www/playground/parts/grammar-cpp.js",
};

/** The parts that a page may load, as opposed to a worker. */
export const FOR_PAGES = [
  ...Object.keys(FOR_PLAYING),
  ...Object.keys(FOR_RECORDING).map(textOf),
  ...allFaces().map(partOf),
];

/** @type {(name: string, value: string) => string} */
const registration = (name, value) => `(globalThis.${PART_TABLE}??={})[${JSON.stringify(name)}]=${value};\n`;

/**
 * @param {string} name
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} [options]
 */
async function bundled(name, entry, options) {
  const { outputFiles = [] } = await bundle("", partFile(name), {
    entryPoints: undefined,
    stdin: { contents: `import * as part from "./${entry}";${registration(name, "part")}`, resolveDir: ROOT },
    format: "iife",
    // A packed module needs no wasm file, and a bundler would copy one whose address it could work out.
    define: { "import.meta.url": "undefined" },
    write: false,
    ...options,
  });
  return outputFiles[0].text;
}

/**
 * @param {string} file
 * @param {string} text
 * @param {string[]} folders
 */
function write(file, text, folders = ["pkg", PUBLIC]) {
  for (const path of folders.map((folder) => join(ROOT, folder, file))) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
}

/** @type {import("esbuild").Plugin} The package's main entry has the same module, which then loads once. */
const packedApart = {
  name: "packed-apart",
  setup(bundler) {
    const path = "./gasket_motion_packed.js";
    bundler.onResolve({ filter: /gasket_motion_packed\.js$/ }, () => ({ path, external: true }));
  },
};

/** @type {import("esbuild").Plugin} MathJax would otherwise bring its default font beside the one that we use. */
const oneMathsFont = {
  name: "one-maths-font",
  setup(bundler) {
    bundler.onResolve({ filter: /^#default-font\// }, ({ path, kind }) =>
      bundler.resolve(path.replace("#default-font", "@mathjax/mathjax-tex-font/js"), {
        kind,
        resolveDir: ROOT,
      }),
    );
  },
};

export default async function () {
  for (const { name, exports, notice } of fontParts())
    write(partFile(name), `/*! ${notice} */\n${registration(name, JSON.stringify(exports))}`);
  for (const [file, text] of fontLicences()) write(`gasket-scene-fonts/${file}`, text);
  for (const [name, entry] of Object.entries(FOR_PLAYING)) write(partFile(name), await bundled(name, entry));
  // A live figure's worker holds both the interpreter and what runs inside it.
  await bundleInside();
  const interpreter = createRequire(import.meta.url).resolve("@jitl/quickjs-wasmfile-release-sync/wasm");
  const packed = gzipSync(readFileSync(interpreter), { level: 9 }).toString("base64");
  write("interpreter_packed.js", `export default "${packed}";\n`, [".tools/modules"]);
  for (const [name, entry] of Object.entries(FOR_RECORDING)) {
    const script = await bundled(name, entry, { plugins: [oneMathsFont] });
    write(partFile(name), script);
    write(partFile(textOf(name)), registration(textOf(name), JSON.stringify(script)));
  }
  const forBundlers = await bundled("player", FOR_PLAYING.player, { format: "esm", plugins: [packedApart] });
  write(partFile("player"), forBundlers, ["pkg"]);
}
