// `gasket-motion render`: one browser records and exports each script in turn.
import { constants } from "node:os";
import progress from "cli-progress";
import { messageOf } from "../shared/message.js";
import { launchBrowser } from "./browser.js";
import { planJobs } from "./jobs.js";
import { Output } from "./output.js";
import { readScriptFile } from "./script-file.js";
import { SITE, serve } from "./server.js";

/** @import { Browser, Page } from "playwright-core" */
/** @import { Format, Options, RenderPage, Report } from "./types.js" */

/** The browser can reach our server and nothing else. */
const OFFLINE = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1";

/**
 * @param {string[]} scripts
 * @param {Options} options
 */
export async function render(scripts, options) {
  const { format, jobs } = planJobs(scripts, options);
  // What is half made is cleared away by listeners of `exit`, which a signal would skip.
  for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP"]))
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  const browser = await start(options);
  const server = await serve(SITE);
  const renderer = new Renderer(browser, server.url);
  try {
    const controls = new Set();
    for (const job of jobs) {
      // Among several scripts, a setting is for those that have its control.
      const report = await renderer.run(job, { ...options, format }, jobs.length === 1);
      for (const line of report.log) console.error(printable(`${job.script}: ${line}`));
      for (const name of report.controls) controls.add(name);
      if (!report.problem) continue;
      const { message, line } = report.problem;
      console.error(printable(`${job.script}${line ? `:${line}` : ""}: ${message}`));
      process.exitCode = 1;
    }
    const unused = options.param?.find(([name]) => !controls.has(name));
    if (unused && !process.exitCode) throw new Error(`no script has a control named "${unused[0]}"`);
  } finally {
    server.close();
    await browser.close();
  }
}

/** @param {Options} options */
async function start({ browser, sandbox }) {
  return launchBrowser({
    executablePath: browser,
    args: [OFFLINE],
    // Chromium refuses to start with its sandbox as root.
    chromiumSandbox: sandbox && process.getuid?.() !== 0,
    handleSIGINT: false,
    handleSIGTERM: false,
    handleSIGHUP: false,
  }).catch((cause) => {
    if (!messageOf(cause).startsWith("browserType.launch")) throw cause;
    const advice = /sandboxing failed/i.test(cause.message)
      ? "This system does not allow its sandbox; add --no-sandbox"
      : "Name a Chromium, Chrome or Edge with --browser PATH";
    throw new Error(`the browser did not start. ${advice}`, { cause });
  });
}

/**
 * A script's words must not steer the terminal.
 * @param {string} text
 */
function printable(text) {
  return text.replace(/[^\P{Cc}\n\t]/gu, "\ufffd");
}

class Renderer {
  #browser;
  #url;
  /** @type {Page | undefined} */
  #page;
  /** @type {Output | undefined} */
  #output;
  /** It shows only on a terminal. */
  #bar = new progress.SingleBar(
    { format: "{bar} {percentage}%  {script}", clearOnComplete: true, linewrap: true },
    progress.Presets.shades_classic,
  );

  /**
   * @param {Browser} browser
   * @param {string} url The site's.
   */
  constructor(browser, url) {
    this.#browser = browser;
    this.#url = url;
  }

  /**
   * Writes one script's files, and prints their paths.
   * @param {{ script: string, stem: string }} job
   * @param {Options & { format: Format }} options
   * @param {boolean} isAlone Whether it must have every control that the options set.
   * @returns {Promise<Report>}
   */
  async run({ script, stem }, options, isAlone) {
    const output = (this.#output = new Output(stem));
    try {
      const file = await readScriptFile(script);
      const report = await this.#render(script, file, { ...options, isAlone });
      if (!report.problem) for (const path of output.keep()) console.log(printable(path));
      return report;
    } catch (error) {
      return { log: [], controls: [], problem: { message: messageOf(error).split("\n")[0] } };
    } finally {
      output.discard();
    }
  }

  /**
   * @param {string} script
   * @param {Parameters<RenderPage["render"]>} call
   */
  async #render(script, ...call) {
    this.#bar.start(1, 0, { script: printable(script) });
    try {
      this.#page ??= await this.#openPage();
      return await this.#page.evaluate(
        (call) => /** @type {RenderPage} */ (/** @type {unknown} */ (window)).render(...call),
        call,
      );
    } catch (error) {
      // The page has crashed, so the next script gets a new one.
      await this.#page?.close();
      this.#page = undefined;
      throw error;
    } finally {
      this.#bar.stop();
    }
  }

  async #openPage() {
    const page = await this.#browser.newPage();
    /** @type {Omit<RenderPage, "render">} */
    const services = {
      write: async (...piece) => this.#output?.write(...piece),
      progress: async (done, total) => this.#bar.update(done / total),
    };
    for (const [name, service] of Object.entries(services)) await page.exposeFunction(name, service);
    await page.goto(`${this.#url}render.html`);
    return page;
  }
}
