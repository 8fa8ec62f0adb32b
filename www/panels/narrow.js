// For a panel whose parts stand elsewhere when the page has one column.

/** As in `www/styles/wide.css`. */
const HAS_SIDEBAR = "(min-width: 56rem), (min-width: 34rem) and (max-height: 30rem)";

/**
 * Calls `arrange` now, and whenever the page gains or loses its sidebar.
 * @param {(hasSidebar: boolean) => void} arrange
 * @param {AbortSignal} signal
 */
export function followSidebar(arrange, signal) {
  const query = matchMedia(HAS_SIDEBAR);
  query.addEventListener("change", () => arrange(query.matches), { signal });
  arrange(query.matches);
}
