// The crates as a Rust programmer gets them.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { ROOT } from "../../scripts/lib/server.js";
import { examples, run, snapshot, workshop, write } from "./workshop.js";

const folder = workshop();
const repository = snapshot(join(folder, "repository"));
const [, VERSION] = /^version = "(.*)"/m.exec(readFileSync(join(ROOT, "Cargo.toml"), "utf8"));
const BROWSER_CRATES = /wasm-bindgen|web-sys|js-sys|glow/;

const [README_EXAMPLE] = examples("README.md", "rust");
const ENGINE = "gasket-motion-engine";

/** A program that depends on the engine, and runs the README's example. */
function project(name, manifest) {
  return write(join(folder, name), {
    "Cargo.toml": `[package]\nname = "${name}"\nedition = "2024"\n[dependencies]\n${ENGINE} = ${manifest}`,
    "src/main.rs": README_EXAMPLE,
  });
}

test("the packaged engine runs the README's example, and its own examples", () => {
  const names = [ENGINE, "gasket-motion-derive"];
  const packages = names.flatMap((name) => ["--package", name]);
  run(repository, "cargo", "package", ...packages, "--no-verify", "--target-dir", folder);
  const unpacked = (name) => join(folder, `${name}-${VERSION}`);
  for (const name of names) run(folder, "tar", "-xzf", `package/${name}-${VERSION}.crate`);
  // The crates are on no registry, so each finds the other by a patch.
  const source = (name) => `path = ${JSON.stringify(unpacked(name))}`;
  const patches = `\n[patch.crates-io]\n${names.map((name) => `${name} = { ${source(name)} }`).join("\n")}`;

  const app = project("packaged", `{ ${source(ENGINE)}, features = ["derive", "serde"] }${patches}`);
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
  const app = project("cloned", `{ git = "${pathToFileURL(repository)}" }`);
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
  // With the features of the native stage, whose dependencies are compiled already.
  const everything = ["--workspace", "--exclude", "gasket-motion-bindgen", "--all-features"];
  const printed = run(repository, "cargo", "test", "-q", ...everything, "--lib", "every_scene");
  assert.match(printed, /ok\. [1-9]\d* passed/);
});
