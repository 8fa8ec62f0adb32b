// Prints webdriver.json with the browsers that CHROMIUM and FIREFOX name, for `wasm-pack test`.
import { readFileSync } from "node:fs";

const options = JSON.parse(readFileSync(new URL("../../webdriver.json", import.meta.url), "utf8"));
options["goog:chromeOptions"].binary = process.env.CHROMIUM;
options["moz:firefoxOptions"].binary = process.env.FIREFOX;
console.log(JSON.stringify(options));
