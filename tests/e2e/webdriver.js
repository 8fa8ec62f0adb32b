// Just enough WebDriver for the stock Firefox and WebKit, which Playwright cannot drive.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { findProgram } from "../../scripts/lib/browser.js";

const OPTIONS = JSON.parse(readFileSync(new URL("../../webdriver.json", import.meta.url), "utf8"));

const BROWSERS = {
  chromium: () => [
    findProgram("CHROMEDRIVER", ["chromedriver"]),
    {
      "goog:chromeOptions": {
        binary: findProgram("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]),
        args: [
          ...OPTIONS["goog:chromeOptions"].args,
          "--headless",
          ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
        ],
      },
    },
  ],
  firefox: () => [
    findProgram("GECKODRIVER", ["geckodriver"]),
    {
      "moz:firefoxOptions": {
        ...OPTIONS["moz:firefoxOptions"],
        binary: findProgram("FIREFOX", ["firefox-esr", "firefox"]),
        args: ["-headless"],
      },
    },
  ],
  webkit: () => [findProgram("WEBKITDRIVER", ["WebKitWebDriver"]), {}],
};

/** The browsers to test in. scripts/test leaves out those that this machine lacks, and says so. */
export const DRIVEN = (process.env.DRIVEN_BROWSERS ?? "chromium firefox webkit").split(" ").filter(Boolean);

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts a browser, and returns a page with the few methods of Playwright's that the tests use. */
export async function drive(browser) {
  const [program, capabilities] = BROWSERS[browser]();
  const port = await freePort();
  const driver = spawn(program, [`--port=${port}`], { stdio: "ignore" });
  const send = async (path, body, method = "POST") => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${browser}: ${value.error}: ${value.message}`);
    return value;
  };
  try {
    for (let tries = 0; tries < 300 && !(await send("/status", undefined, "GET").catch(() => {})); tries++)
      await sleep(100);
    const alwaysMatch = { ...capabilities, timeouts: { script: 120_000 } };
    const session = `/session/${(await send("/session", { capabilities: { alwaysMatch } })).sessionId}`;
    return {
      goto: (url) => send(`${session}/url`, { url }),
      async reload() {
        // WebKit's driver may answer while the old page is still there.
        await this.evaluate(() => (window.isOld = true));
        await send(`${session}/refresh`, {});
        const isOld = () => this.evaluate(() => window.isOld).catch(() => true);
        for (let tries = 0; tries < 300 && (await isOld()); tries++) await sleep(100);
      },
      async evaluate(action, argument = null) {
        // WebKit's driver cannot take a promise from a synchronous script.
        const script = `const [argument, done] = arguments;
          (async () => (${action})(argument))().then((value) => done({ value }), (error) => done({ failure: String(error) }))`;
        const { value, failure } = await send(`${session}/execute/async`, { script, args: [argument] });
        if (failure) throw new Error(`${browser}: ${failure}`);
        return value;
      },
      async click(value) {
        const [id] = Object.values(await send(`${session}/element`, { using: "css selector", value }));
        await send(`${session}/element/${id}/click`, {});
      },
      screenshot: async () => Buffer.from(await send(`${session}/screenshot`, undefined, "GET"), "base64"),
      close: () => send(session, undefined, "DELETE").finally(() => driver.kill()),
    };
  } catch (error) {
    driver.kill();
    throw error;
  }
}
