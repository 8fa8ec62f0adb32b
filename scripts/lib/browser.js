// Starts the system's browsers for the tests, the benchmark and screenshots.
import { readFileSync } from "node:fs";
import * as installed from "../../package/command/browser.js";

/** The flags that `wasm-pack test` uses too: software WebGL2, and no traffic of its own. */
const FLAGS = JSON.parse(readFileSync(new URL("../../webdriver.json", import.meta.url), "utf8"))[
  "goog:chromeOptions"
].args;

/**
 * The program that the environment variable `setting` names, or else the first of `names` on the path.
 * @param {string} setting
 * @param {string[]} names
 */
export function findProgram(setting, names) {
  const chosen = process.env[setting];
  const found = installed.findProgram(chosen ? [chosen] : names);
  if (!found)
    throw new Error(`${chosen ?? names[0]} was not found; install it, or set ${setting} to its path`);
  return found;
}

/** @param {import("playwright-core").LaunchOptions} [options] */
export function launchChromium({ args = [], ...options } = {}) {
  return installed.launchBrowser({ args: [...FLAGS, ...args], ...options });
}
