// Styles that are downloaded on demand.
import { html } from "./dom.js";

/** @type {Map<string, Promise<unknown>>} */
const stylesheets = new Map();

/** @param {string} href */
export function loadStylesheet(href) {
  const loading =
    stylesheets.get(href) ??
    new Promise((resolve, reject) => {
      const link = document.head.appendChild(html("link", { rel: "stylesheet", href }));
      link.onload = resolve;
      link.onerror = () => {
        stylesheets.delete(href);
        link.remove();
        reject(new Error("its styles could not be downloaded"));
      };
    });
  stylesheets.set(href, loading);
  return loading;
}
