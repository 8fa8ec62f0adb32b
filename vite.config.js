// Builds the lab into dist/.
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
    handler: (page) =>
      page.replace(/<script type="importmap">.*?<\/script>/s, "").replace("examples/web/", "examples/"),
  },
  generateBundle() {
    this.emitFile({ type: "asset", fileName: BOOT, source: readFileSync(BOOT) });
  },
};

/**
 * Static hosts lead from a folder's name to its page, and Vite's own server does not.
 * @type {import("vite").Plugin}
 */
const galleryFolder = {
  name: "gallery-folder",
  configurePreviewServer({ middlewares }) {
    middlewares.use(({ url }, response, next) =>
      url === "/examples" ? response.writeHead(301, { location: "examples/" }).end() : next(),
    );
  },
};

export default defineConfig({
  base: "./",
  appType: "mpa",
  plugins: [staticPage, galleryFolder],
  build: {
    target: "es2022",
    rollupOptions: { input: ["index.html", "render.html"] },
    // Inlined data: URLs would need a looser Content-Security-Policy.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // The playground's editor is one chunk of about 520 kB, which no other page loads.
    chunkSizeWarningLimit: 600,
  },
  // What scripts/bundles/ has made for the site.
  publicDir: ".tools/public",
  worker: { format: "es" },
  resolve: { alias: { "./first-view.js": FIRST_VIEW } },
  // A page elsewhere, or on the disk, may load the element as a module.
  preview: { cors: true },
});
