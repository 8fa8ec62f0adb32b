// Finds and starts the system's Chromium, for the tests, the benchmark and screenshots.
import { accessSync, constants, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

/** The flags that `wasm-pack test` uses too: software WebGL2, and no traffic of its own. */
const FLAGS = JSON.parse(readFileSync(new URL("../../webdriver.json", import.meta.url), "utf8"))[
  "goog:chromeOptions"
].args;

/**
 * Each new window would spend a second on the pages of its address bar's menu. This list replaces
 * Playwright's own, so it repeats the features that disturb a test or call other hosts.
 */
const DISABLED_FEATURES = `WebUIOmniboxPopup WebUIOmniboxAimPopup
  AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose PaintHolding ThirdPartyStoragePartitioning
  SuppressFullscreenFromUnfocusedView AvoidCorsURLLoaderRestartOnRedirect HttpsUpgrades HttpsFirstBalancedModeAutoEnable
  AimEnabled LensOverlay MediaRouter NetworkTimeServiceQuerying OptimizationHints PreconnectToSearch`.split(
  /\s+/,
);

/**
 * The program that the environment variable `setting` names, or else the first of `names` on the path.
 * @param {string} setting
 * @param {string[]} names
 */
export function findProgram(setting, names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const chosen = process.env[setting];
  for (const path of chosen
    ? [chosen]
    : names.flatMap((name) => folders.map((folder) => join(folder, name)))) {
    try {
      accessSync(path, constants.X_OK);
      return path;
    } catch {
      // Try the next.
    }
  }
  throw new Error(`${chosen ?? names[0]} was not found; install it, or set ${setting} to its path`);
}

/** @param {import("playwright-core").LaunchOptions} [options] */
export function launchChromium({ args = [], ...options } = {}) {
  const executablePath = findProgram("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]);
  return chromium.launch({
    executablePath,
    args: [...FLAGS, `--disable-features=${DISABLED_FEATURES}`, ...args],
    ...options,
  });
}
