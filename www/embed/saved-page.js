// A scene as one HTML file, which holds the parts that it uses and no others.
import { partsOf } from "../../package/shared/document.js";
import { readDocument } from "../../package/shared/host.js";
import { load } from "../../package/shared/loader.js";
import { partFile } from "../../package/shared/parts.js";
import { liveParts } from "./live/needs.js";
import { elementTag, escaped } from "./markup.js";

/** @import { Embed } from "./markup.js" */

/**
 * Call it from a page in the site's folder, where the parts are.
 * @param {Embed} embed
 */
export async function savedPage(embed) {
  const parts = [...new Set(await partsFor(embed))];
  const [css, ...scripts] = await Promise.all(
    ["embed-view.css", ...parts.map(partFile), "embed.js"].map(siteFile),
  );
  /** @type {Embed["settings"]} */
  const settings = embed.document ? [...embed.settings, ["clicker", ""]] : embed.settings;
  return [
    "<!doctype html>",
    '<html lang="en">',
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<title>${escaped(embed.title)}</title>`,
    '<link rel="icon" href="data:,">',
    `<style>${css}</style>`,
    elementTag({ ...embed, settings }, "This animation needs JavaScript."),
    ...scripts.map((script) => `<script>${inline(script)}</script>`),
    "</html>\n",
  ].join("\n");
}

/** @param {Embed} embed */
async function partsFor({ document, settings }) {
  if (!document) return ["player"];
  const { read } = readDocument(await load(import("../../.tools/modules/documents.js")), document);
  const needs = read.needs();
  read.free();
  const isLive = settings.some(([name]) => name === "live");
  return ["documents", ...partsOf(needs), ...(isLive ? liveParts(document) : [])];
}

/**
 * In a bundle these two stand only inside strings and regular expressions, which take the escape.
 * @param {string} script
 */
const inline = (script) => script.replace(/<(?=\/script|!--)/gi, "\\x3c");

/** @param {string} name */
async function siteFile(name) {
  const response = await fetch(name);
  if (!response.ok)
    throw new Error(`${name} could not be downloaded (the server answered ${response.status})`);
  return response.text();
}
