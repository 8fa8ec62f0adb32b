// Reads a script, and the pictures beside it that it names. No other file reaches the browser.
import { readFile, readdir, realpath, stat } from "node:fs/promises";
import { basename, dirname, join, posix, sep } from "node:path";
import { readText } from "../shared/text-file.js";

/** A text in quotes that ends as a picture's name does, and whether something is added before it. */
const QUOTED_NAME = /(\+\s*)?(["'`])((?:(?!\2).)*?\.(?:png|jpe?g|webp|svg))\2/gi;
const REASONS = { ENOENT: "there is no such file", EISDIR: "it is a folder", EACCES: "it may not be read" };

/**
 * @param {string} path
 * @returns {Promise<import("./types.js").ScriptFile>}
 */
export async function readScriptFile(path) {
  const bytes = await readFile(path).catch((cause) => {
    throw new Error(REASONS[/** @type {keyof typeof REASONS} */ (cause.code)] ?? cause.message, { cause });
  });
  const text = await readText(new Blob([bytes]), "the script");
  const folder = await realpath(dirname(path));
  /** @type {Map<string, string>} */
  const pictures = new Map();
  for (const [, added, , written] of text.matchAll(QUOTED_NAME)) {
    for (const name of await namesLike(added ? `\${}${written}` : written, folder)) {
      const file = await realpath(join(folder, name)).catch(() => "");
      if (file.startsWith(join(folder, sep)) && (await stat(file)).isFile())
        pictures.set(name, await readFile(file, "base64"));
    }
  }
  return { name: basename(path), text, pictures: [...pictures] };
}

/**
 * A name that the script works out, such as `frame${i}.png`, stands for each file that fits it.
 * @param {string} written
 * @param {string} folder
 */
async function namesLike(written, folder) {
  if (!written.includes("${")) return [written];
  const pieces = posix.basename(written).split(/\$\{.*?\}/);
  const pattern = new RegExp(`^${pieces.map((piece) => piece.replace(/\W/g, "\\$&")).join(".*")}$`);
  const within = written.slice(0, -posix.basename(written).length);
  const names = await readdir(join(folder, within)).catch(() => []);
  return names.filter((name) => pattern.test(name)).map((name) => within + name);
}
