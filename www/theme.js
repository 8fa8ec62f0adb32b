// Light or dark: the system's preference, until the visitor picks the other.
import { byId } from "./dom.js";

/** `boot.js` reads this too. */
const STORAGE_KEY = "gasket-motion-theme";

/** @returns {"light" | "dark"} */
export function currentTheme() {
  return document.documentElement.dataset.theme === "dark" ? "dark" : "light";
}

/** @param {() => void} onChange */
export function watchTheme(onChange) {
  const button = byId("theme", HTMLButtonElement);
  const system = matchMedia("(prefers-color-scheme: dark)");

  /** @param {boolean} dark */
  const choose = (dark) => {
    document.documentElement.dataset.theme = dark ? "dark" : "light";
    button.setAttribute("aria-pressed", String(dark));
    try {
      if (dark === system.matches) localStorage.removeItem(STORAGE_KEY);
      else localStorage.setItem(STORAGE_KEY, currentTheme());
    } catch {
      // Storage is blocked, so the choice lasts until the page is left.
    }
    onChange();
  };
  button.setAttribute("aria-pressed", String(currentTheme() === "dark"));
  button.onclick = () => choose(currentTheme() === "light");
  system.onchange = () => choose(system.matches);
}
