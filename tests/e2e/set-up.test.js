// The scripts, on a machine whose tools are wrong or missing.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { findProgram } from "../../scripts/lib/browser.js";
import { ROOT } from "../../scripts/lib/server.js";

const BASICS = "bash sh env dirname sed grep cmp cp cat mkdir node true".split(" ");
const BARE_MAC = { uname: "echo Darwin", id: "echo 501", rustup: "", rustc: "", cargo: "echo cargo $1" };

/** Runs a command on a machine that has only the basics, and these shell scripts for programs. */
function run(t, programs, command, settings = {}) {
  const folder = mkdtempSync(join(tmpdir(), "gasket-motion-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const all = { ...BARE_MAC, ...programs };
  for (const [name, script] of Object.entries(all))
    writeFileSync(join(folder, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  for (const name of BASICS.filter((name) => !(name in all)))
    symlinkSync(findProgram("", [name]), join(folder, name));
  const env = { PATH: folder, HOME: folder, ...settings };
  return { folder, ...spawnSync("bash", ["-c", command], { cwd: ROOT, env, encoding: "utf8" }) };
}

/** A real Mac's browsers are found whatever the path. */
const skip = process.platform === "darwin";

test("a browser and a driver of different versions are both named", (t) => {
  const programs = { chromium: "echo Chromium 120.0.1.2", chromedriver: "echo ChromeDriver 119.3.4.5" };
  const { status, stderr } = run(t, programs, "scripts/test wasm");
  assert.equal(status, 1);
  assert.match(stderr, /version 120\.0\.1\.2 but its driver is version 119\.3\.4\.5/);
});

test("with no browser, what needs none runs, and the end names the rest", { skip }, (t) => {
  const { status, stdout, stderr } = run(t, {}, "scripts/test wasm native e2e");
  assert.equal(status, 0);
  assert.equal(stdout, "cargo test\n");
  assert.match(stderr, /did not run:\n.*wasm tests in Chromium.*\n.*in Firefox.*\n.*end-to-end tests.*\n$/);
});

test("in CI a missing browser fails, with the command that installs it on this system", { skip }, (t) => {
  const ubuntu = {
    uname: "echo Linux",
    sudo: "exit 1",
    "apt-get": "",
    "apt-cache": `[ $2 = firefox-esr ] || echo "  Candidate: 1.0"`,
    chromium: "echo 120.0",
    chromedriver: "echo 120.0",
  };
  const { status, stderr } = run(t, ubuntu, "scripts/test wasm", { CI: "true" });
  assert.equal(status, 1);
  assert.match(stderr, /in Firefox cannot run.*sudo apt-get install firefox libegl1/);
});

test("the wasm tests run in the browser that CHROMIUM names", (t) => {
  const programs = {
    mine: "echo 120.0",
    chromedriver: "echo 120.0",
    "wasm-bindgen": `sed -n '/^name = "wasm-bindgen"/{n;s/[^0-9.]//g;s/^/wasm-bindgen /p;}' Cargo.lock`,
    "wasm-bindgen-test-runner": "",
    "wasm-pack": `cat "$WASM_BINDGEN_TEST_WEBDRIVER_JSON"; exit 1`,
  };
  const { folder, stdout } = run(t, programs, "scripts/test wasm", { CHROMIUM: "mine", GECKODRIVER: "true" });
  assert.equal(JSON.parse(stdout)["goog:chromeOptions"].binary, join(folder, "mine"));
});

test("a failed npm ci stops the script and is not recorded, even where set -e misses it", (t) => {
  const script = `source scripts/lib/setup.sh; set +e; mkdir ~/node_modules; echo {} >~/package-lock.json
    install_packages ~; echo went on`;
  const { folder, status, stdout, stderr } = run(t, { npm: "exit 1" }, script);
  assert.deepEqual([status, stdout], [1, ""]);
  assert.match(stderr, /npm could not install/);
  assert.equal(existsSync(join(folder, "node_modules/.installed-lock")), false);
});

test("only the versions of Node that Vite takes are accepted", (t) => {
  const versions = { "20.18.3": 1, "20.19.0": 0, "21.7.0": 1, "22.5.1": 1, "22.12.0": 0, "24.0.0": 0 };
  for (const [version, expected] of Object.entries(versions)) {
    const { status, stderr } = run(
      t,
      { node: `echo v${version}` },
      "source scripts/lib/setup.sh; check_node",
    );
    assert.equal(status, expected, version);
    assert.equal(stderr.includes(`v${version} will not do`), expected === 1);
  }
});

test("the pinned wasm-opt wins over one on the path", (t) => {
  const programs = { "wasm-opt": "echo wasm-opt version 90" };
  const { stdout } = run(t, programs, "source scripts/lib/setup.sh; wasm-opt --version");
  assert.match(stdout, /version 132/);
});
