// Share links: `#/gasket?depth=5&t=1.2`.

/** @typedef {[name: string, value: string]} Setting */
/** @typedef {{ scene: string, settings: Setting[] }} Route `scene` is empty if the link names none. */

/** What mail, social and advertising sites add to a link. */
const TRACKING = [
  /^(utm|mtm|pk|hsa|gad|mc|ml|vero|oly)_|^_(hs|g[al]$|kx$|bhlid$)/i,
  /^\w*(clk?id|click_?id)$/i,
  /^(srsltid|[gw]braid|gclsrc|igsh(id)?|mibextid|mkt_tok|li_fat_id|s_kwcid|ef_id|epik|ref(_src)?|si|trk|usp)$/i,
];
/** Half of a character, which a URL cannot hold. */
const LONE_SURROGATE = /\p{Surrogate}/gu;

/**
 * Reads a URL's fragment, as people type it and as other programs mangle it. Whether its names
 * and values are valid is for the player to say.
 * @param {string} fragment
 * @returns {Route}
 */
export function parseRoute(fragment) {
  // Some programs encode the separators too. Before the first value nothing else looks like one,
  // except in the name of a playground's control, which follows a dot.
  const text = /^[^=.]*%3[DF]/i.test(fragment) ? decode(fragment) : fragment;
  const [path] = text.split(/[?&]/, 1);
  const query = text
    .slice(path.length + 1)
    .replace(/&amp;/gi, "&")
    // Trackers append `?name=value` without looking for a question mark.
    .replace(/[?;#](?=\w+=)/g, "&");
  /** @type {Setting[]} */
  const settings = [];
  for (const [key, value] of new URLSearchParams(trimEnd(query))) {
    const name = key.trim();
    if ((name || value) && !TRACKING.some((pattern) => pattern.test(name))) settings.push([name, value]);
  }
  return { scene: trimEnd(decode(path).replace(/^[#!/\s]+/, "")), settings };
}

/** @param {Route} route */
export function formatRoute({ scene, settings }) {
  const query = settings.map(([name, value]) => `${encode(name)}=${encode(value)}`);
  return `#/${scene}${query.length > 0 ? "?" : ""}${query.join("&")}`;
}

/** @param {string} text */
function trimEnd(text) {
  let end = text.length;
  while (end > 0 && /[/;\s]/.test(text[end - 1])) end--;
  return text.slice(0, end);
}

/**
 * Brackets are encoded too, since chat programs leave a closing one out of the link.
 * @param {string} text
 */
function encode(text) {
  const encoded = encodeURIComponent(text.replace(LONE_SURROGATE, "\ufffd"));
  return encoded.replaceAll("(", "%28").replaceAll(")", "%29");
}

/** @param {string} text */
function decode(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
