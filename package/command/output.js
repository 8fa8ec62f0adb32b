// The files of one script. They are made in a temporary folder and moved into place together, so a
// render that fails leaves nothing half written, and keeps what was there.
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

export class Output {
  #stem;
  #folder = fs.mkdtempSync(join(tmpdir(), "gasket-motion-"));
  /** @type {Set<string>} */
  #endings = new Set();
  discard = () => {
    fs.rmSync(this.#folder, { recursive: true, force: true });
    process.off("exit", this.discard);
  };

  /** @param {string} stem The files' path, up to their endings. */
  constructor(stem) {
    this.#stem = stem;
    process.on("exit", this.discard);
  }

  /**
   * @param {string} ending Such as ".mp4" or "-1.png".
   * @param {number} position
   * @param {Uint8Array} bytes
   */
  write(ending, position, bytes) {
    if (!/^(-\d+)?(\.\w+)+$/.test(ending)) throw new Error(`a file's name cannot end in ${ending}`);
    const file = fs.openSync(join(this.#folder, ending), this.#endings.has(ending) ? "r+" : "w");
    this.#endings.add(ending);
    try {
      for (let done = 0; done < bytes.length;)
        done += fs.writeSync(file, bytes, done, bytes.length - done, position + done);
    } finally {
      fs.closeSync(file);
    }
  }

  /**
   * Nothing here waits, so no signal is handled halfway.
   * @returns {string[]} The paths that were written.
   */
  keep() {
    const paths = [...this.#endings].map((ending) => this.#stem + ending);
    // A rename is all or nothing, but only within one disk.
    const nearby = paths.map((path) => `${path}.${process.pid}.part`);
    fs.mkdirSync(dirname(paths[0]), { recursive: true });
    try {
      [...this.#endings].forEach((ending, at) => fs.copyFileSync(join(this.#folder, ending), nearby[at]));
      paths.forEach((path, at) => fs.renameSync(nearby[at], path));
    } finally {
      for (const path of nearby) fs.rmSync(path, { force: true });
    }
    return paths;
  }
}
