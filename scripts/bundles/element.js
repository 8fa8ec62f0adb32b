// The element in its three builds: a module, one for bundlers, and a classic script.
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { partFile } from "../../package/shared/parts.js";
import { PUBLIC, bundle } from "../lib/bundling.js";
import { ROOT } from "../lib/server.js";
import { FOR_PAGES } from "./parts.js";

const ENTRIES = "package/element/entries";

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

/** A bundler follows only the imports that are spelt out. */
function listImports() {
  const rows = FOR_PAGES.map((name) => `"${name}": () => import("./${partFile(name)}"),\n`);
  const path = join(ROOT, ".tools/modules/part-imports");
  writeFileSync(`${path}.js`, `export default {\n${rows.join("")}};\n`);
  writeFileSync(`${path}.d.ts`, "export default {} as Record<string, () => Promise<unknown>>;\n");
}

export default async function () {
  const define = await sceneDefaults();
  listImports();
  /** @type {import("esbuild").Plugin} */
  const partsApart = {
    name: "parts-apart",
    setup: (bundler) => bundler.onResolve({ filter: /^\.\/gasket-scene-/ }, () => ({ external: true })),
  };
  await Promise.all([
    bundle(`${ENTRIES}/module.js`, "pkg/gasket-scene.js", { define }),
    bundle(`${ENTRIES}/bundler.js`, "pkg/gasket-scene-bundler.js", { define, plugins: [partsApart] }),
    bundle(`${ENTRIES}/classic.js`, `${PUBLIC}/embed.js`, { define, format: "iife" }),
    bundle("www/embed/view.js", `${PUBLIC}/embed-view.js`, { define, format: "iife" }),
    bundle("www/embed/view.css", `${PUBLIC}/embed-view.css`),
  ]);
  mkdirSync(join(ROOT, PUBLIC), { recursive: true });
  /** @type {(from: string, name?: string) => void} */
  const publish = (from, name = basename(from)) => copyFileSync(join(ROOT, from), join(ROOT, PUBLIC, name));
  publish("www/embed/view.html", "embed.html");
  publish("www/icon.svg");
  for (const name of ["gasket-scene.js", "gasket_motion_bg.wasm"]) publish(`pkg/${name}`);
}
