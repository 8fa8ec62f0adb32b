// A page of someone else's, with elements in it.
import { picture, useSite } from "./harness.js";
import { countResources } from "./probes.js";

const HOST = "/some/other/place.html";

/** Like `useSite`, with `embed` too. */
export function useHostPage() {
  const site = useSite({
    files: {
      [HOST]: `<!doctype html><html lang="en"><title>Host</title><link rel="icon" href="/www/icon.svg">
      <script type="module" src="../../dist/gasket-scene.js"></script><main><h1>Host</h1></main>`,
    },
  });

  /** A page with `markup` in it. `element` is its first scene, and `events` what that has dispatched. */
  async function embed(t, markup, { page, ...options } = {}) {
    page ??= await site.newPage(t, { init: countResources, ...options });
    await page.goto(new URL(HOST, site.url).href);
    await page.evaluate(async (markup) => {
      document
        .querySelector("main")
        .append(...new DOMParser().parseFromString(markup, "text/html").body.children);
      const all = [...document.querySelectorAll("gasket-scene")];
      Object.assign(window, { element: all[0], all, events: [] });
      for (const type of ["play", "pause", "ended", "error"]) {
        window.element.addEventListener(type, () => window.events.push(type));
      }
      await Promise.allSettled(all.map((element) => element.ready));
    }, markup);
    return page;
  }

  return { site, embed };
}

export async function coloursIn(page, selector = "canvas") {
  const { data } = await picture(page, selector);
  return new Set(new Uint32Array(Uint8Array.from(data).buffer)).size;
}
