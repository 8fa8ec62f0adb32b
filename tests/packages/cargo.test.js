// The crate as a Rust programmer gets it.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { ROOT } from "../../scripts/lib/server.js";
import { examples, run, snapshot, workshop, write } from "./workshop.js";

const folder = workshop();
const repository = snapshot(join(folder, "repository"));
const BROWSER_CRATES = /wasm-bindgen|web-sys|js-sys|glow/;

function project(name, dependency) {
  return write(join(folder, name), {
    "Cargo.toml": `[package]\nname = "${name}"\nedition = "2024"\n[dependencies]\ngasket-motion = { ${dependency} }`,
    "src/main.rs": examples("README.md", "rust")[0],
  });
}

test("the packaged crate runs the README's example, and its own", () => {
  run(repository, "cargo", "package", "--no-verify", "--target-dir", folder);
  const crate = readdirSync(join(folder, "package")).find((name) => name.endsWith(".crate"));
  run(folder, "tar", "-xzf", join("package", crate));
  const unpacked = join(folder, crate.replace(".crate", ""));
  const app = project("packaged", `path = ${JSON.stringify(unpacked)}`);
  run(app, "cargo", "run", "-q");
  assert.doesNotMatch(run(app, "cargo", "tree"), BROWSER_CRATES);

  for (const name of readdirSync(join(unpacked, "examples"))) {
    write(app, { "src/main.rs": readFileSync(join(unpacked, "examples", name)) });
    assert.notEqual(run(app, "cargo", "run", "-q"), "", `${name} printed nothing`);
  }
  write(app, { "src/main.rs": readFileSync(join(unpacked, "examples", "choreography.rs")) });
  run(app, "cargo", "run", "-q", "--", "frames");
  const frames = readdirSync(join(app, "frames")).map((name) =>
    readFileSync(join(app, "frames", name), "utf8"),
  );
  assert.ok(new Set(frames).size > 30 && frames.every((frame) => frame.includes("<svg")));
});

test("a git dependency runs it too, and without default features needs no browser even on wasm32", () => {
  const app = project("cloned", `git = "${pathToFileURL(repository)}", default-features = false`);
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
  assert.match(run(repository, "cargo", "test", "-q", "--lib", "every_scene"), /ok\. [1-9]\d* passed/);
});
