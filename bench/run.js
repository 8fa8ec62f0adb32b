// Runs the suites in suites/, or only the named ones. Start it with scripts/bench, which builds first.
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { cpus, platform } from "node:os";

/**
 * @typedef {object} Options
 * @property {boolean} quick Use small sizes, and judge no timing.
 * @property {boolean} write The figures are going into the docs.
 */
/** @typedef {{ title: string, measure: (options: Options) => Promise<string> }} Suite It reports in Markdown. */

const PAGE = new URL("../docs/performance.md", import.meta.url);
const SUITES = readdirSync(new URL("suites", import.meta.url))
  .filter((file) => file.endsWith(".js"))
  .map((file) => file.slice(0, -".js".length));

/**
 * Replaces a suite's part of the page.
 * @param {string} name
 * @param {string} report
 */
function writeFigures(name, report) {
  const page = readFileSync(PAGE, "utf8");
  const figures = new RegExp(`(?<=<!-- figures: ${name},.*-->\n)[^]*?(?=<!-- end of figures -->)`);
  if (!figures.test(page)) throw new Error(`docs/performance.md has no marks for the figures of ${name}`);
  writeFileSync(
    PAGE,
    page.replace(figures, () => `\n${report}\n\n`),
  );
}

const words = process.argv.slice(2);
const options = { quick: words.includes("--quick"), write: words.includes("--write") };
const named = words.filter((word) => !word.startsWith("--"));
const unknown = named.find((name) => !SUITES.includes(name));
if (unknown) throw new Error(`unknown suite '${unknown}'; the suites are ${SUITES.join(", ")}`);

const machine = `Machine: ${cpus()[0].model}, ${cpus().length} logical cores, ${platform()}.`;
for (const name of named.length > 0 ? named : SUITES) {
  /** @type {Suite} */
  const suite = await import(`./suites/${name}.js`);
  console.log(`\n## ${suite.title}\n`);
  const report = `${(await suite.measure(options)).trim()}\n\n${machine}`;
  console.log(report);
  if (options.write) writeFigures(name, report);
}
