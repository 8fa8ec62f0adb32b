// Two builds: the lab into dist/ and, with `--mode element`, the element into pkg/.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

/** The one classic script, which Vite does not bundle. */
const BOOT = "www/boot.js";
/** The smaller module that scripts/build makes for the lab's first view. */
const FIRST_VIEW = fileURLToPath(new URL(".tools/modules/first_view.js", import.meta.url));

/** @type {import("vite").Plugin} */
const staticPage = {
  name: "static-page",
  apply: "build",
  // Only the unbundled page needs the import map, and a strict Content-Security-Policy refuses it.
  transformIndexHtml: {
    order: "pre",
    handler: (page) => page.replace(/<script type="importmap">.*?<\/script>/s, ""),
  },
  generateBundle() {
    this.emitFile({ type: "asset", fileName: BOOT, source: readFileSync(BOOT) });
  },
};

// Inlined data: URLs would need a looser Content-Security-Policy.
const build = { target: "es2022", assetsInlineLimit: 0, modulePreload: { polyfill: false } };

/** @type {import("vite").UserConfig} */
const lab = {
  base: "./",
  appType: "mpa",
  plugins: [staticPage],
  build,
  // What scripts/bundles/ has made for the site.
  publicDir: ".tools/public",
  worker: { format: "es" },
  resolve: { alias: { "./first-view.js": FIRST_VIEW } },
};

/**
 * One script beside the wasm file. It has its own copy of the module's glue, so that it cannot
 * race a page's own `init()`.
 * @type {import("vite").UserConfig}
 */
const element = {
  base: "./",
  publicDir: false,
  build: {
    ...build,
    outDir: "pkg",
    emptyOutDir: false,
    rollupOptions: {
      input: "www/element/index.js",
      output: { entryFileNames: "gasket-scene.js", assetFileNames: "[name][extname]" },
    },
  },
};

export default defineConfig(({ mode }) => (mode === "element" ? element : lab));
