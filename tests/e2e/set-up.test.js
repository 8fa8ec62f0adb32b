// The scripts, on a machine whose tools are wrong.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../../scripts/lib/server.js";

/** Runs a command with these shell scripts standing in for programs, first on the path. */
function run(t, programs, command) {
  const folder = mkdtempSync(join(tmpdir(), "gasket-motion-"));
  t.after(() => rmSync(folder, { recursive: true }));
  for (const [name, script] of Object.entries(programs)) {
    writeFileSync(join(folder, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  }
  const env = { PATH: folder + delimiter + process.env.PATH, HOME: process.env.HOME };
  return spawnSync("bash", ["-c", command], { cwd: ROOT, env, encoding: "utf8" });
}

test("a browser and a driver of different versions are both named", (t) => {
  const programs = { chromium: "echo Chromium 120.0.1.2", chromedriver: "echo ChromeDriver 119.3.4.5" };
  const { status, stderr } = run(t, programs, "scripts/test wasm");
  assert.equal(status, 1);
  assert.match(stderr, /version 120\.0\.1\.2 but its driver is version 119\.3\.4\.5/);
});

test("without the right to install a missing browser, the command is printed and the run fails", (t) => {
  const script = `source scripts/lib/setup.sh; source scripts/lib/browsers.sh
    has() { [ "$1" != WebKitWebDriver ]; }; set_up_browsers`;
  const { status, stderr } = run(t, { id: "echo 1000", sudo: "exit 1" }, script);
  assert.equal(status, 1);
  assert.match(stderr, /sudo apt-get install webkit2gtk-driver/);
});

test("the pinned wasm-opt wins over one on the path", (t) => {
  const programs = { "wasm-opt": "echo wasm-opt version 90" };
  const { stdout } = run(t, programs, "source scripts/lib/setup.sh; wasm-opt --version");
  assert.match(stdout, /version 132/);
});
