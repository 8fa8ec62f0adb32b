// Reads what the visitor chose or dropped. Nothing here makes a request.

/** @typedef {{ name: string, bytes: Uint8Array<ArrayBuffer> }} NamedBytes */

const MAX_MEBIBYTES = 128;
const MAX_FILES = 2000;
/** What a model may need of a folder. */
const USEFUL = /\.(glb|gltf|bin|png|jpe?g|webp|avif)$/i;

/**
 * @param {(File | FileSystemEntry)[]} chosen Files, and folders.
 * @returns {Promise<NamedBytes[]>} A file in a folder is named by its path, as in `hero/hair/diffuse.png`.
 */
export async function readFiles(chosen) {
  /** @type {{ name: string, file: File }[]} */
  const files = [];
  const waiting = [...chosen];
  // The list grows as folders are opened.
  for (const item of waiting) {
    if (waiting.length > MAX_FILES) throw new Error(`there are too many files: the limit is ${MAX_FILES}`);
    if (item instanceof File) files.push({ name: item.name, file: item });
    else if (item.isDirectory)
      waiting.push(...(await entriesOf(/** @type {FileSystemDirectoryEntry} */ (item))));
    else if (USEFUL.test(item.name) && !item.name.startsWith("."))
      files.push({
        name: item.fullPath.slice(1),
        file: await new Promise((...settle) => /** @type {FileSystemFileEntry} */ (item).file(...settle)),
      });
  }
  if (files.reduce((bytes, { file }) => bytes + file.size, 0) > MAX_MEBIBYTES * 2 ** 20)
    throw new Error(`it is too large: the limit is ${MAX_MEBIBYTES} MiB, for all its files together`);
  return Promise.all(
    files.map(async ({ name, file }) => ({ name, bytes: new Uint8Array(await file.arrayBuffer()) })),
  );
}

/** @param {FileSystemDirectoryEntry} folder */
async function entriesOf(folder) {
  const reader = folder.createReader();
  /** @type {FileSystemEntry[]} */
  const entries = [];
  while (entries.length <= MAX_FILES) {
    /** @type {FileSystemEntry[]} */
    const some = await new Promise((...settle) => reader.readEntries(...settle));
    if (some.length === 0) break;
    entries.push(...some);
  }
  return entries;
}
