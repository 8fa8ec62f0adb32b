// Finds and starts an installed Chromium, Chrome or Edge. The tests and the benchmark use it too.
import { accessSync, constants, statSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";

const { env } = process;

const BROWSERS = [
  ...["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge"],
  ...["Chromium", "Google Chrome", "Microsoft Edge"].map(
    (name) => `/Applications/${name}.app/Contents/MacOS/${name}`,
  ),
  ...["Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe"].flatMap((path) =>
    [env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA].flatMap((folder) =>
      folder ? join(folder, path) : [],
    ),
  ),
];

/**
 * Each new window would spend a second on the pages of its address bar's menu. This list replaces
 * Playwright's own, so it repeats the features that disturb a page or call other hosts.
 */
const DISABLED_FEATURES = `WebUIOmniboxPopup WebUIOmniboxAimPopup
  AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose PaintHolding ThirdPartyStoragePartitioning
  SuppressFullscreenFromUnfocusedView AvoidCorsURLLoaderRestartOnRedirect HttpsUpgrades HttpsFirstBalancedModeAutoEnable
  AimEnabled LensOverlay MediaRouter NetworkTimeServiceQuerying OptimizationHints PreconnectToSearch`.split(
  /\s+/,
);

/**
 * The first of these programs that exists. A bare name is looked for on the path.
 * @param {string[]} names
 */
export function findProgram(names) {
  const folders = (env.PATH ?? "").split(delimiter);
  const places = (/** @type {string} */ name) =>
    /[/\\]/.test(name) ? resolve(name) : folders.map((folder) => join(folder, name));
  return names.flatMap(places).find((path) => {
    try {
      accessSync(path, constants.X_OK);
      return statSync(path).isFile();
    } catch {
      return false;
    }
  });
}

/** @param {string | undefined} chosen */
export function findBrowser(chosen = env.CHROMIUM) {
  const found = findProgram(chosen ? [chosen] : BROWSERS);
  if (found) return found;
  const cause = chosen ? `${chosen} is not a program` : "no Chromium, Chrome or Edge was found";
  throw new Error(`${cause}. Install one of those browsers, or name it with --browser PATH or CHROMIUM=PATH`);
}

/** @param {import("playwright-core").LaunchOptions} options */
export async function launchBrowser({ args = [], executablePath, ...options }) {
  const program = findBrowser(executablePath);
  // It takes a third of a second to load, which `--help` should not wait for.
  const { chromium } = await import("playwright-core");
  return chromium.launch({
    executablePath: program,
    args: [`--disable-features=${DISABLED_FEATURES}`, ...args],
    ...options,
  });
}
