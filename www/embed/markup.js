// The three ways to put a scene in another page, as text.
import { formatRoute } from "../../package/shared/route.js";

/**
 * @typedef {object} Embed What to show.
 * @property {string} title
 * @property {string} scene
 * @property {import("../../package/shared/route.js").Setting[]} settings The element's attributes.
 *   A switch has empty text.
 * @property {string} [document] The JSON of a playground's document, which stands in for the scene.
 * @property {string} link The same thing in the lab.
 */

/** Learning platforms keep an iframe's address in a database, and some cut a long one. */
const MAX_ADDRESS_LENGTH = 60_000;

/** @param {string} text */
export const escaped = (text) => text.replace(/[&"<>]/g, (character) => `&#${character.charCodeAt(0)};`);

/** @param {Embed} embed */
const fallbackLink = ({ link, title }) =>
  `<a href="${escaped(link)}">${escaped(title)}: open the animation</a>`;

/**
 * @param {Embed} embed
 * @param {string[]} children
 */
export function elementTag({ scene, settings, document }, ...children) {
  const attributes = (document ? settings : [["scene", scene], ...settings])
    .map(([name, value]) => (value === "" && isSwitch(name) ? ` ${name}` : ` ${name}="${escaped(value)}"`))
    .join("");
  // In JSON, `<` stands only inside strings, where an escape keeps it from ending the script.
  if (document)
    children.push(`<script type="application/json">${document.replaceAll("<", "\\u003c")}</script>`);
  return `<gasket-scene${attributes}>${children.map((child) => `\n  ${child}`).join("")}\n</gasket-scene>`;
}

/** @param {string} name */
const isSwitch = (name) => ["autoplay", "controls", "clicker", "live"].includes(name);

/**
 * @param {Embed} embed
 * @param {string} site The address of the lab's folder.
 */
export function elementCode(embed, site) {
  const script = `<script src="${escaped(new URL("embed.js", site).href)}" defer></script>`;
  return `${script}\n${elementTag(embed, fallbackLink(embed))}`;
}

/**
 * The address of the bare view. A document travels in it as data, with no code.
 * @param {Embed} embed
 * @param {string} site
 */
export async function viewAddress({ scene, settings, document }, site) {
  if (document) {
    const { pack } = await import("../playground/link.js");
    [scene, settings] = ["document", [...settings, ["data", await pack(document)]]];
  }
  const address = new URL(`embed.html${formatRoute({ scene, settings })}`, site).href;
  if (address.length > MAX_ADDRESS_LENGTH)
    throw new Error(
      "this animation is too large for an iframe's address; use the element, or save it as a web page",
    );
  return address;
}

/**
 * @param {Embed} embed
 * @param {string} address From `viewAddress`.
 */
export function iframeCode({ title, document, settings }, address) {
  // A live figure's controls need room too.
  const height = document && !settings.some(([name]) => name === "live") ? 410 : 480;
  const size = `width="640" height="${height}" style="max-width: 100%; border: 0"`;
  const name = escaped(document ? title : `${title} animation`);
  return `<iframe src="${escaped(address)}" title="${name}" ${size}${document ? " allowfullscreen" : ""}></iframe>`;
}

/**
 * Who can reach an address, if not everyone.
 * @param {string} address
 * @returns {"machine" | "network" | undefined}
 */
export function audienceOf(address) {
  const { hostname } = new URL(address);
  if (/^((.*\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(hostname)) return "machine";
  const isPrivate =
    /^((10\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))(\.\d+){2}|\[f[cde].*|.*\.local|[^.[]+)$/;
  return isPrivate.test(hostname) ? "network" : undefined;
}
