// Where a video's bytes go while it is made. An encoder goes back to fill in its header, so each
// piece comes with its position.

/** @typedef {{ type: "write", data: Uint8Array<ArrayBuffer>, position: number }} Piece */

/**
 * @typedef {object} Destination
 * @property {WritableStream<Piece>} stream
 * @property {() => Promise<Blob>} read What was written, once the stream is closed.
 */

const FOLDER = "gasket-motion-exports";
/** A file must outlast its download, whose end the page cannot see. */
const KEPT_MS = 60 * 60_000;

/** @returns {Destination} */
export function inMemory() {
  let file = new Blob();
  /** @param {Piece} piece */
  const write = ({ data, position }) => {
    const gap = new Uint8Array(Math.max(position - file.size, 0));
    file = new Blob([file.slice(0, position), gap, data, file.slice(position + data.length)]);
  };
  return { stream: new WritableStream({ write }), read: async () => file };
}

/**
 * A file in the browser's own storage, so that a video of any length takes little memory.
 * @returns {Promise<Destination>}
 */
export async function onDisk() {
  try {
    const folder = await (
      await navigator.storage.getDirectory()
    ).getDirectoryHandle(FOLDER, { create: true });
    const name = crypto.randomUUID();
    const handle = await folder.getFileHandle(name, { create: true });
    const read = () => {
      setTimeout(removeOldFiles, KEPT_MS);
      return handle.getFile();
    };
    return { stream: await handle.createWritable(), read };
  } catch (cause) {
    const advice = "leave private browsing, choose a shorter range, or use the command gasket-motion";
    throw new Error(`this browser cannot store a video this long; ${advice}`, { cause });
  }
}

/** Frees the storage that earlier videos took. One that another tab is writing is locked, and stays. */
export async function removeOldFiles() {
  try {
    const folder = await (await navigator.storage.getDirectory()).getDirectoryHandle(FOLDER);
    for await (const handle of folder.values()) {
      const { lastModified } = await /** @type {FileSystemFileHandle} */ (handle).getFile();
      if (Date.now() - lastModified >= KEPT_MS) await folder.removeEntry(handle.name);
    }
  } catch {
    // No long video has been made here, or the next try will do it.
  }
}
