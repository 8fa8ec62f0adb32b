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
/** Each crate, and how a program names the engine through it. */
const CRATES = { "gasket-motion-engine": "gasket_motion_engine", "gasket-motion": "gasket_motion::motion" };

/** A program that depends on one crate, and runs the README's example. */
function project(name, crate, manifest) {
  const main = README_EXAMPLE.replaceAll("gasket_motion_engine", CRATES[crate]);
  return write(join(folder, name), {
    "Cargo.toml": `[package]\nname = "${name}"\nedition = "2024"\n[dependencies]\n${crate} = ${manifest}`,
    "src/main.rs": main,
  });
}

test("each packaged crate runs the README's example, and the root's own examples run", () => {
  const names = [...Object.keys(CRATES), "gasket-motion-derive"];
  const packages = names.flatMap((name) => ["--package", name]);
  run(repository, "cargo", "package", ...packages, "--no-verify", "--target-dir", folder);
  const unpacked = (name) => join(folder, `${name}-${VERSION}`);
  for (const name of names) run(folder, "tar", "-xzf", `package/${name}-${VERSION}.crate`);
  // The crates are on no registry, so each finds the others by a patch.
  const source = (name) => `path = ${JSON.stringify(unpacked(name))}`;
  const patches = `\n[patch.crates-io]\n${names.map((name) => `${name} = { ${source(name)} }`).join("\n")}`;

  const [, app] = Object.keys(CRATES).map((crate) => {
    const app = project(
      `packaged-${crate}`,
      crate,
      `{ ${source(crate)}, features = ["derive", "serde"] }${patches}`,
    );
    run(app, "cargo", "run", "-q");
    assert.doesNotMatch(run(app, "cargo", "tree"), BROWSER_CRATES);
    return app;
  });

  const example = (name) =>
    write(app, { "src/main.rs": readFileSync(join(unpacked("gasket-motion"), "examples", name)) });
  assert.notEqual(run(example("custom_value.rs"), "cargo", "run", "-q"), "");
  run(example("choreography.rs"), "cargo", "run", "-q", "--", "frames");
  const frames = readdirSync(join(app, "frames")).map((name) =>
    readFileSync(join(app, "frames", name), "utf8"),
  );
  assert.ok(new Set(frames).size > 30 && frames.every((frame) => frame.includes("<svg")));
});

test("each runs it as a git dependency too, and can do without a browser even on wasm32", () => {
  for (const crate of Object.keys(CRATES)) {
    const features = crate === "gasket-motion" ? ", default-features = false" : "";
    const app = project(`cloned-${crate}`, crate, `{ git = "${pathToFileURL(repository)}"${features} }`);
    run(app, "cargo", "run", "-q");
    assert.doesNotMatch(run(app, "cargo", "tree", "--target", "wasm32-unknown-unknown"), BROWSER_CRATES);
  }
});

test("a wasm application keeps its own panic hook", () => {
  const app = write(join(folder, "hooked"), {
    "Cargo.toml": `[package]\nname = "hooked"\nedition = "2024"\n[lib]\ncrate-type = ["cdylib"]\n[dependencies]
      gasket-motion = { path = ${JSON.stringify(repository)} }\nwasm-bindgen = "0.2"`,
    "Cargo.lock": readFileSync(join(ROOT, "Cargo.lock")),
    "src/lib.rs": `use wasm_bindgen::prelude::*;
      #[wasm_bindgen]
      extern "C" { #[wasm_bindgen(js_namespace = console)] fn log(text: &str); }
      #[wasm_bindgen(start)]
      fn start() { std::panic::set_hook(Box::new(|_| log("my hook"))); }
      #[wasm_bindgen]
      pub fn crash() { panic!("{}", gasket_motion::motion::INSTANT); }`,
    "run.mjs": `import { readFileSync } from "node:fs";
      import { crash, initSync } from "./hooked.mjs";
      initSync({ module: readFileSync("hooked_bg.wasm") });
      try { crash(); } catch {}`,
  });
  const build = `source scripts/lib/setup.sh; source scripts/lib/modules.sh; install_bindgen; cd "$0"
    add_glue "$(compile_wasm dev)" . hooked; mv hooked.js hooked.mjs`;
  run(repository, "bash", "-c", build, app);
  assert.equal(run(app, "node", "run.mjs"), "my hook\n");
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
