// A plain static server on loopback. The tests and the benchmark use it too.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { fileURLToPath } from "node:url";

/** The built lab, which the package holds. */
export const SITE = fileURLToPath(new URL("../../dist", import.meta.url));

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".mjs": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/**
 * @param {string} folder
 * @param {object} [options]
 * @param {Record<string, string>} [options.headers] Sent with every file.
 * @param {Record<string, string>} [options.types] Content types by extension, over the usual ones.
 * @param {Record<string, string | import("node:http").RequestListener>} [options.files] By path: an
 *   extra file's contents, or a function that answers for it.
 * @param {number} [options.port] Any free one, unless given.
 * @returns {Promise<{ url: string, close: () => void }>} The URL ends in a slash.
 */
export async function serve(folder, { headers = {}, types = {}, files = {}, port = 0 } = {}) {
  const server = createServer(async (request, response) => {
    try {
      const { pathname } = new URL(request.url ?? "/", "http://127.0.0.1");
      const path = decodeURIComponent(pathname).replace(/\/$/, "/index.html");
      const body = files[path] ?? (await readFile(join(folder, normalize(path))));
      if (typeof body === "function") return body(request, response);
      const type = { ...TYPES, ...types }[extname(path)] ?? "application/octet-stream";
      response.writeHead(200, { "content-type": type, ...headers }).end(body);
    } catch {
      response.writeHead(404).end("Not found");
    }
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${address.port}/`, close: () => server.close().closeAllConnections() };
}
