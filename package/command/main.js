#!/usr/bin/env node
// The command `gasket-motion`: its arguments and its help.
import { readFileSync } from "node:fs";
import { InvalidArgumentError, Option, program } from "commander";
import { messageOf } from "../shared/message.js";
import { FORMATS } from "./jobs.js";
import { preview } from "./preview.js";
import { render } from "./render.js";

const { version } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8"));

/** @param {string} text */
function number(text) {
  if (/^(\d+\.?\d*|\.\d+)$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a plain number, such as 2.5.");
}

/** @param {string} text */
function size(text) {
  const [, width, height] = /^(\d+) ?[x×] ?(\d+)$/i.exec(text) ?? [];
  if (width) return { width: Number(width), height: Number(height) };
  throw new InvalidArgumentError("Give a width and a height in pixels, such as 1920x1080.");
}

/**
 * @param {string} text
 * @param {[string, string][]} before
 * @returns {[string, string][]}
 */
function setting(text, before = []) {
  const [, name, value] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (name) return [...before, [name, value]];
  throw new InvalidArgumentError("Give a control's name and its value, such as a=2.");
}

const browser = new Option("--browser <path>", "the Chromium, Chrome or Edge to use").env("CHROMIUM");
const forMotion = (/** @type {string} */ flags, /** @type {string} */ help) =>
  new Option(flags, help).argParser(number).conflicts(["at", "steps"]);

program
  .name("gasket-motion")
  .description("Renders and previews the playground's scripts, with a browser that is installed here.")
  .version(version)
  .showHelpAfterError("Add --help to see what the command takes.");

program
  .command("render")
  .description("make a video, a picture or a web page of each script")
  .argument("<scripts...>", "JavaScript files, or .gasket.json files saved by the playground")
  .option("-o, --out <path>", "the file to write, or a folder (default: this folder)")
  .addOption(
    new Option("-f, --format <format>", "unless --out tells (default: mp4, or png for stills)").choices(
      FORMATS,
    ),
  )
  .option("--size <size>", "in pixels (default: 1920x1080, and 640x360 for a GIF)", size)
  .addOption(
    new Option("--theme <theme>", "the colours (default: light; a web page follows its reader)").choices([
      "light",
      "dark",
    ]),
  )
  .option("--param <name=value>", "set one of the script's controls; may be repeated", setting)
  .option("--transparent", "leave the background out (png, svg, gif, webm)")
  .addOption(forMotion("--fps <number>", "frames a second (default: 30)"))
  .addOption(forMotion("--from <seconds>", "where a video starts (default: 0)"))
  .addOption(forMotion("--to <seconds>", "where it ends (default: the script's end)"))
  .addOption(forMotion("--hold <seconds>", "how long it rests at each pause (default: 2)"))
  .addOption(
    new Option("--at <seconds>", "the time of a still (default: the script's end)").argParser(number),
  )
  .addOption(new Option("--steps", "a still for each step: NAME-1.png, NAME-2.png and so on").conflicts("at"))
  .option("--live", "let a web page's readers move the script's controls")
  .addOption(browser)
  .option("--no-sandbox", "start the browser without its sandbox, which some containers need")
  .addHelpText(
    "after",
    `
Examples:
  gasket-motion render tangent.js --out tangent.mp4 --size 1920x1080 --fps 60 --param a=2
  gasket-motion render tangent.js --out still.svg --at 2.5
  gasket-motion render lectures/*.js --out build/ --format png --steps`,
  )
  .action(render);

program
  .command("preview")
  .description("open a script in the playground, and follow the file as it is saved")
  .argument("<script>", "a JavaScript file")
  .option("--port <number>", "the port to listen on (default: any free one)", number)
  .option("--no-open", "only print the address")
  .addOption(browser)
  .action(preview);

try {
  await program.parseAsync();
} catch (error) {
  console.error(`error: ${messageOf(error)}`);
  process.exitCode = 1;
}
