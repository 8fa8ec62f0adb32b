// For a panel whose parts stand elsewhere on a narrow or a short screen.

/** As in `www/styles/wide.css`. The first that matches applies. */
const LAYOUTS = /** @type {const} */ ([
  ["short", "(min-width: 34rem) and (max-height: 30rem)"],
  ["wide", "(min-width: 56rem)"],
]);

/**
 * Calls `arrange` now, and whenever the page changes its layout. Only a column has no sidebar.
 * @param {(layout: "column" | "short" | "wide") => void} arrange
 * @param {AbortSignal} signal
 */
export function followLayout(arrange, signal) {
  const follow = () => arrange(LAYOUTS.find(([, query]) => matchMedia(query).matches)?.[0] ?? "column");
  for (const [, query] of LAYOUTS) matchMedia(query).addEventListener("change", follow, { signal });
  follow();
}
