// The tabs. Each leads to its scene as the visitor left it.
import { byId, html, setAttributes } from "./dom.js";

/** @typedef {{ name: string, title: string }} Tab */

export class Navigation {
  /** @type {Map<string, HTMLAnchorElement>} */
  #links = new Map();

  /**
   * @param {Tab[]} scenes
   * @param {Tab[]} pages
   * @param {() => void} beforeLeaving
   */
  constructor(scenes, pages, beforeLeaving) {
    const linkTo = (/** @type {Tab} */ { name, title }) => {
      const link = html(
        "a",
        { href: `#/${name}`, class: pages.some((page) => page.name === name) && "page" },
        title,
      );
      link.onclick = (event) => {
        beforeLeaving();
        const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
        if (link.hasAttribute("aria-current") && !opensElsewhere) event.preventDefault();
      };
      this.#links.set(name, link);
      return link;
    };
    byId("navigation", HTMLElement).prepend(...scenes.map(linkTo));
    byId("pages", HTMLElement).prepend(...pages.map(linkTo));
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
