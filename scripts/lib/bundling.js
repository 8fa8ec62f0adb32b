// What the package's bundles share.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build, transform } from "esbuild";
import { ROOT } from "./server.js";

/** What is written here is copied into the site. */
export const PUBLIC = ".tools/public";

/** @type {import("esbuild").Plugin} Vite's `file.css?inline`, so that the lab and a bundle can share a module. */
const inlineCss = {
  name: "inline-css",
  setup(bundler) {
    bundler.onResolve({ filter: /\.css\?inline$/ }, ({ resolveDir, path }) => ({
      path: join(resolveDir, path.replace("?inline", "")),
      namespace: "inline-css",
    }));
    bundler.onLoad({ filter: /./, namespace: "inline-css" }, async ({ path }) => {
      const { code } = await transform(readFileSync(path), { loader: "css", minify: true });
      return { contents: code, loader: "text" };
    });
  },
};

/**
 * Bundles one script, minified. Paths are from the repository's root.
 * @param {string} entry
 * @param {string} outfile
 * @param {import("esbuild").BuildOptions} [options]
 */
export function bundle(entry, outfile, { plugins = [], ...options } = {}) {
  return build({
    absWorkingDir: ROOT,
    entryPoints: [entry],
    outfile,
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    logLevel: "warning",
    plugins: [inlineCss, ...plugins],
    ...options,
  });
}
