// The crates as a Rust programmer gets them.
import assert from "node:assert/strict";
import { cpSync, existsSync, readFileSync, readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { ROOT } from "../../scripts/lib/server.js";
import { BUILD_FOLDER, examples, run, snapshot, workshop, write } from "./workshop.js";

const folder = workshop();
const repository = snapshot(join(folder, "repository"));
const [, VERSION] = /^version = "(.*)"/m.exec(readFileSync(join(ROOT, "Cargo.toml"), "utf8"));
const BROWSER_CRATES = /wasm-bindgen|web-sys|js-sys|glow/;

const [README_EXAMPLE] = examples("README.md", "rust");
const ENGINE = "gasket-motion-engine";

/** A program that depends on the engine, and runs the README's example. All have the same dependencies. */
function project(name, source, patches = "") {
  return write(join(folder, name), {
    "Cargo.toml": `[package]
      name = "${name}"
      edition = "2024"
      [dependencies]
      ${ENGINE} = { ${source}, features = ["derive", "serde"] }
      [profile.dev]
      debug = false
      incremental = false
      ${patches}`,
    "src/main.rs": README_EXAMPLE,
  });
}

/** Copies what the checkout has compiled, so that a changed crate does not take the place of the real one. */
function copyOfBuildFolder() {
  const [from, to] = [join(BUILD_FOLDER, "debug"), join(folder, "target", "debug")];
  const filter = (path) => !["incremental", "examples"].includes(basename(path));
  if (existsSync(from)) cpSync(from, to, { recursive: true, preserveTimestamps: true, filter });
  return dirname(to);
}

test("the packaged engine runs the README's example, and its own examples", () => {
  const names = [ENGINE, "gasket-motion-derive"];
  const packages = names.flatMap((name) => ["--package", name]);
  run(repository, "cargo", "package", ...packages, "--no-verify", "--target-dir", folder);
  const unpacked = (name) => join(folder, `${name}-${VERSION}`);
  for (const name of names) run(folder, "tar", "-xzf", `package/${name}-${VERSION}.crate`);
  // The crates are on no registry, so each finds the other by a patch.
  const source = (name) => `path = ${JSON.stringify(unpacked(name))}`;
  const patches = `[patch.crates-io]\n${names.map((name) => `${name} = { ${source(name)} }`).join("\n")}`;

  const app = project("packaged", source(ENGINE), patches);
  run(app, "cargo", "run", "-q");
  assert.doesNotMatch(run(app, "cargo", "tree"), BROWSER_CRATES);

  const example = (name) =>
    write(app, { "src/main.rs": readFileSync(join(unpacked(ENGINE), "examples", name)) });
  assert.notEqual(run(example("custom_value.rs"), "cargo", "run", "-q"), "");
  run(example("choreography.rs"), "cargo", "run", "-q", "--", "frames");
  const frames = readdirSync(join(app, "frames")).map((name) =>
    readFileSync(join(app, "frames", name), "utf8"),
  );
  assert.ok(new Set(frames).size > 30 && frames.every((frame) => frame.includes("<svg")));
});

test("it runs as a git dependency too, and can do without a browser even on wasm32", () => {
  const app = project("cloned", `git = "${pathToFileURL(repository)}"`);
  run(app, "cargo", "run", "-q");
  assert.doesNotMatch(run(app, "cargo", "tree", "--target", "wasm32-unknown-unknown"), BROWSER_CRATES);
});

test("the guide's new scene takes one module and one registry line, and keeps every promise", () => {
  const registry = readFileSync(join(ROOT, "src/scenes/mod.rs"), "utf8");
  write(repository, {
    "src/scenes/orbit.rs": examples("docs/adding-a-scene.md", "rust")[0],
    "src/scenes/mod.rs": registry.replace("::SCENE,\n])", "::SCENE,\n    orbit::SCENE,\n])") + "mod orbit;\n",
  });
  assert.match(readFileSync(join(repository, "src/scenes/mod.rs"), "utf8"), /orbit::SCENE/);
  // With the features of the native stage, so that only the crate of the scenes is compiled.
  const everything = ["--workspace", "--exclude", "gasket-motion-bindgen", "--all-features"];
  const scenes = ["--target-dir", copyOfBuildFolder(), "--lib", "every_scene"];
  const printed = run(repository, "cargo", "test", "-q", ...everything, ...scenes);
  assert.match(printed, /ok\. [1-9]\d* passed/);
});
