// Share links: `#/gasket?depth=5&t=1.2`.

/** @typedef {[name: string, value: string]} Setting */
/** @typedef {{ scene: string, settings: Setting[] }} Route `scene` is empty if the link names none. */

/** What mail, social and advertising sites add to a link. */
const TRACKING = /^(utm_.*|mc_[ce]id|_hs.*|_g[al]|.*clk?id|[gw]braid|igsh(id)?|mkt_tok|ref(_src)?|si|trk)$/i;

/**
 * Reads a URL's fragment, as people type it and as other programs mangle it. Whether its names
 * and values are valid is for the player to say.
 * @param {string} fragment
 * @returns {Route}
 */
export function parseRoute(fragment) {
  // Some programs encode the separators too. Before the first value, nothing else looks like one.
  const text = /%3[DF]/i.test(fragment.split("=", 1)[0]) ? decode(fragment) : fragment;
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
    if ((name || value) && !TRACKING.test(name)) settings.push([name, value]);
  }
  return { scene: trimEnd(decode(path).replace(/^[#!/\s]+/, "")), settings };
}

/** @param {Route} route */
export function formatRoute({ scene, settings }) {
  const query = settings.map(([name, value]) => `${name}=${encodeURIComponent(value.toWellFormed())}`);
  return `#/${scene}${query.length > 0 ? "?" : ""}${query.join("&")}`;
}

/** @param {string} text */
function trimEnd(text) {
  let end = text.length;
  while (end > 0 && /[/;\s]/.test(text[end - 1])) end--;
  return text.slice(0, end);
}

/** @param {string} text */
function decode(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
