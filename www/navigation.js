// The tabs. Each leads to its scene as the visitor left it.
import { byId, html, setAttributes } from "./dom.js";

export class Navigation {
  /** @type {Map<string, HTMLAnchorElement>} */
  #links = new Map();

  /**
   * @param {{ name: string, title: string, isPage?: boolean }[]} tabs
   * @param {() => void} beforeLeaving
   */
  constructor(tabs, beforeLeaving) {
    for (const { name, title, isPage } of tabs) {
      const link = html("a", { href: `#/${name}`, class: isPage && "page" }, title);
      link.onclick = (event) => {
        beforeLeaving();
        const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
        if (link.hasAttribute("aria-current") && !opensElsewhere) event.preventDefault();
      };
      this.#links.set(name, link);
    }
    byId("navigation", HTMLElement).replaceChildren(...this.#links.values());
  }

  /** @param {string} current */
  highlight(current) {
    for (const [name, link] of this.#links)
      setAttributes(link, { "aria-current": name === current && "page" });
  }

  /**
   * @param {string} name
   * @param {string} fragment
   */
  lead(name, fragment) {
    this.#links.get(name)?.setAttribute("href", fragment);
  }
}
