import { readFileSync } from "node:fs";
import { defineConfig } from "vite";

/** The one classic script, which Vite does not bundle. */
const BOOT = "www/boot.js";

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

export default defineConfig({
  base: "./",
  appType: "mpa",
  plugins: [staticPage],
  // Inlined data: URLs would need a looser Content-Security-Policy.
  build: { target: "es2022", assetsInlineLimit: 0, modulePreload: { polyfill: false } },
});
