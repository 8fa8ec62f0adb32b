// The element in its three builds: a module beside the wasm file, one for bundlers, and a classic script.
import { copyFileSync, mkdirSync } from "node:fs";
import { basename, join } from "node:path";
import { PUBLIC, bundle } from "../lib/bundling.js";
import { ROOT } from "../lib/server.js";

/** @import { Plugin } from "esbuild" */

const ENTRIES = "package/element/entries";

/** A packed module needs no wasm file, and a bundler would copy one whose address it could work out. */
const NO_ADDRESS = { "import.meta.url": "undefined" };

/**
 * Leaves some imports to be downloaded as files of their own, from the same folder.
 * @param {RegExp} filter
 * @param {(name: string) => string} rename
 * @returns {Plugin}
 */
const apart = (filter, rename) => ({
  name: "apart",
  setup(bundler) {
    bundler.onResolve({ filter }, ({ path, kind }) =>
      kind === "entry-point" ? undefined : { path: `./${rename(basename(path))}`, external: true },
    );
  },
});

/** Each scene's parameters with their defaults, for `package/element/catalogue.js`. */
async function sceneDefaults() {
  const { default: init, Player } = await import("../../package/index.js");
  await init();
  const defaults = Player.scenes().map(({ name, parameters }) => [
    name,
    Object.fromEntries(parameters.map((parameter) => [parameter.name, parameter.default])),
  ]);
  return { "import.meta.sceneDefaults": JSON.stringify(Object.fromEntries(defaults)) };
}

export default async function () {
  const define = await sceneDefaults();
  const enginesApart = apart(/engine-\w+\.js$/, (name) => name.replace("engine", "gasket-scene"));
  // The package's main entry has the same packed module, and a page that uses both downloads it once.
  const packedApart = apart(/gasket_motion_packed\.js$/, String);
  await Promise.all([
    bundle(`${ENTRIES}/module.js`, "pkg/gasket-scene.js", { define, plugins: [enginesApart] }),
    bundle(`${ENTRIES}/bundler.js`, "pkg/gasket-scene-bundler.js", { define, plugins: [enginesApart] }),
    bundle(`${ENTRIES}/classic.js`, `${PUBLIC}/embed.js`, { define, format: "iife" }),
    bundle("www/embed/view.js", `${PUBLIC}/embed-view.js`, { define, format: "iife" }),
    bundle("www/embed/view.css", `${PUBLIC}/embed-view.css`),
    ...["player", "documents"].flatMap((name) => [
      bundle(`${ENTRIES}/engine-${name}.js`, `pkg/gasket-scene-${name}.js`, {
        define: NO_ADDRESS,
        plugins: [packedApart],
      }),
      bundle(`${ENTRIES}/engine-${name}.js`, `${PUBLIC}/embed-${name}.js`, {
        format: "iife",
        globalName: `globalThis.gasketMotionEngines.${name}`,
        define: NO_ADDRESS,
      }),
    ]),
  ]);
  mkdirSync(join(ROOT, PUBLIC), { recursive: true });
  /** @type {(from: string, name?: string) => void} */
  const publish = (from, name = basename(from)) => copyFileSync(join(ROOT, from), join(ROOT, PUBLIC, name));
  publish("www/embed/view.html", "embed.html");
  publish("www/icon.svg");
  for (const name of ["gasket-scene.js", "gasket-scene-documents.js", "gasket_motion_bg.wasm"])
    publish(`pkg/${name}`);
}
