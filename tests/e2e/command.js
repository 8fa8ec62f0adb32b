// Runs the command in a folder of a test's own.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PNG } from "pngjs";
import { ROOT } from "../../scripts/lib/server.js";
import { write } from "../packages/workshop.js";

export const COMMAND = join(ROOT, "package/command/main.js");

/** A PNG of one colour. */
export function plainPng(colour, width = 4, height = 4) {
  const png = new PNG({ width, height });
  for (let at = 0; at < png.data.length; at += 4) png.data.set([...colour, 255], at);
  return PNG.sync.write(png);
}

export function useFolder(t, files) {
  const root = mkdtempSync(join(tmpdir(), "gasket-motion-"));
  t.after(() => rmSync(root, { recursive: true, force: true }));
  const [path, temporary] = [write(join(root, "work"), files), join(root, "temporary")];
  mkdirSync(temporary);
  const folder = {
    path,
    read: (name, encoding) => readFileSync(join(path, name), encoding),
    list: (name = "") => readdirSync(join(path, name)).sort(),
    /** What the command has in the system's temporary folder. */
    unfinished: () => readdirSync(temporary, { recursive: true }).filter((name) => name.startsWith("gasket")),

    /** `printed` grows as it runs, and `ended` gives that with the exit status. */
    start(words, settings = {}) {
      const env = { ...process.env, TMPDIR: temporary, ...settings };
      const child = spawn(process.execPath, [COMMAND, ...words.split(" ")], { cwd: path, env });
      const printed = { stdout: "", stderr: "" };
      for (const name in printed) child[name].on("data", (text) => (printed[name] += text));
      t.after(() => child.kill());
      return { child, printed, ended: once(child, "close").then(([status]) => ({ status, ...printed })) };
    },
    run: (words, settings) => folder.start(words, settings).ended,
  };
  return folder;
}

export async function eventually(condition) {
  for (let tries = 0; tries < 2400; tries++) {
    if (condition()) return;
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  throw new Error(`never true: ${condition}`);
}
