// What every page of the gallery has: the theme, a way back, and its own source.
import { html } from "../../package/shared/dom.js";

const TOKENS =
  /(^ *\/\/.*|"[^"\n]*"|`[^`]*`|\b(?:import|from|const|let|async|await|for|of|if|continue|return|function|new)\b(?!:))/m;
/** @param {string} token A keyword, a string or a comment. */
const tagOf = (token) => (/^\w/.test(token) ? "b" : /^["`]/.test(token) ? "i" : "small");

const darkness = matchMedia("(prefers-color-scheme: dark)");
const showTheme = () => (document.documentElement.dataset.theme = darkness.matches ? "dark" : "light");
darkness.addEventListener("change", showTheme);
showTheme();

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const { source } = main.dataset;
if (source) {
  main.before(html("nav", {}, html("a", { href: "index.html" }, "← All examples")));
  const text = await (await fetch(source)).text();
  const tokens = text.split(TOKENS).map((token, at) => (at % 2 ? html(tagOf(token), {}, token) : token));
  main.append(
    html("pre", { tabindex: 0, role: "region", "aria-label": source }, html("code", {}, ...tokens)),
  );
}
