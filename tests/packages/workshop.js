// What the package tests share: a folder outside the checkout, and the examples in the docs.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { after } from "node:test";
import { ROOT } from "../../scripts/lib/server.js";

/** What is built outside the checkout finds the modules and the dependencies that it has compiled. */
export const BUILD_FOLDER = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");

/** Runs a command, which must succeed, and returns what it printed. */
export function run(cwd, program, ...parameters) {
  const env = { ...process.env, CARGO_TARGET_DIR: BUILD_FOLDER };
  const { status, stdout, stderr } = spawnSync(program, parameters, { cwd, env, encoding: "utf8" });
  assert.equal(status, 0, `${program} ${parameters.join(" ")} failed:\n${stdout}\n${stderr}`);
  return stdout;
}

/** A temporary folder that lasts as long as the test file. */
export function workshop() {
  const folder = mkdtempSync(join(tmpdir(), "gasket-motion-"));
  after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function write(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

/** Packs what has been built into a folder, and returns the file's path. */
export function packTarball(folder) {
  const printed = run(ROOT, "npm", "pack", "--silent", "--ignore-scripts", "--pack-destination", folder);
  return join(folder, printed.trim().split("\n").at(-1));
}

/** Makes a repository of the working tree as it stands, committed or not. */
export function snapshot(folder) {
  const files = run(ROOT, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0");
  for (const file of files.filter((file) => file && existsSync(join(ROOT, file)))) {
    // Cargo compiles again whatever has a newer date.
    cpSync(join(ROOT, file), join(folder, file), { preserveTimestamps: true });
  }
  run(folder, "git", "init", "-q");
  run(folder, "git", "add", "-A");
  const identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"];
  run(folder, "git", ...identity, "commit", "-q", "--no-gpg-sign", "-m", "Snapshot");
  return folder;
}

/** The fenced examples of one language in a Markdown file. */
export function examples(file, language) {
  const blocks = readFileSync(join(ROOT, file), "utf8").matchAll(/^```(\w*).*\n([^]*?)^```/gm);
  const found = [...blocks].filter((block) => block[1] === language).map((block) => block[2]);
  assert.ok(found.length > 0, `${file} has no ${language} example`);
  return found;
}

/** An example that checks its own claims, which the docs write as `expression; // => value`. */
export const checked = (example) =>
  example.replace(/^(.*); \/\/ => (.*)$/gm, `if (String($1) !== String($2)) throw new Error("got " + ($1));`);
