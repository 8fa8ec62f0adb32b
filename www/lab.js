// Keeps the address, the history and the tabs in step with what is on the screen.
import { sentenceOf } from "../package/shared/message.js";
import { findScene, plainName } from "../package/shared/record.js";
import { formatRoute, parseRoute } from "../package/shared/route.js";
import { Address } from "./address.js";
import { Navigation } from "./navigation.js";
import { showNotice } from "./notice.js";
import { KEPT_KEY } from "./own-settings.js";
import { PAGES } from "./pages.js";
import { LANDING } from "./panels/gasket-landing.js";
import { showLinkIsWhole } from "./share.js";
import { Visit } from "./visit.js";

/** @import { SceneInfo } from "../pkg/gasket_motion.js" */

/** Browsers limit how often a page may rewrite its address. */
const ADDRESS_INTERVAL_MS = 350;

export class Lab {
  #scenes;
  #pages = Object.entries(PAGES).map(([name, { title }]) => ({ name, title }));
  #address = new Address();
  #navigation;
  /** @type {Visit | undefined} */
  #visit;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #addressTimer;
  #writtenAt = -Infinity;

  /** @param {SceneInfo[]} scenes */
  constructor(scenes) {
    this.#scenes = scenes;
    this.#navigation = new Navigation(scenes, this.#pages, () => this.writeAddress());
    for (const [name, fragment] of this.#address.latest) this.#navigation.lead(name, fragment);
  }

  /** Opens what the address bar says, paused, unless that is open already. */
  async open() {
    if (!this.#address.hasMoved) return;
    this.writeAddress();
    this.#visit?.end();
    const fragment = this.#address.arrive();
    const isStale = fragment !== location.hash;
    const { name, settings, problems } = this.#read(fragment);
    this.#navigation.highlight(name);
    showNotice([]);

    const visit = new Visit(name, settings, {
      onChange: () => this.#writeAddressSoon(),
      writeAddress: () => this.writeAddress(),
      startEntry: () => (this.writeAddress(), this.#address.push()),
    });
    this.#visit = visit;
    problems.push(...(await visit.begin(this.#scenes.find((scene) => scene.name === name))));
    if (visit !== this.#visit) return;
    if (problems.length > 0) showNotice(problems.map((problem) => `In this link, ${problem}`));
    if (isStale || visit.record.own.get(KEPT_KEY)) this.writeAddress();
  }

  followTheme() {
    this.#visit?.followTheme();
  }

  /** Puts the current frame in the address bar and in its tab, and keeps it for Back and a reload. */
  writeAddress() {
    clearTimeout(this.#addressTimer);
    this.#addressTimer = undefined;
    if (!this.#visit) return;
    this.#writtenAt = performance.now();
    const record = this.#visit.record.read();
    const exact = formatRoute(this.#visit.record.read({ forHistory: true }));
    this.#address.keep(record.scene, exact);
    this.#navigation.lead(record.scene, exact);
    this.#address.show(formatRoute(record));
    showLinkIsWhole(record.whole);
  }

  #writeAddressSoon() {
    const wait = this.#writtenAt + ADDRESS_INTERVAL_MS - performance.now();
    this.#addressTimer ??= setTimeout(() => this.writeAddress(), Math.max(wait, 0));
  }

  /** @param {string} fragment */
  #read(fragment) {
    const given = parseRoute(fragment);
    const { scene, settings } = given.scene || given.settings.length > 0 ? given : parseRoute(LANDING);
    const spells = (/** @type {string} */ word) => plainName(word) === plainName(scene);
    const page = this.#pages.find(({ name, title }) => spells(name) || spells(title));
    const [first] = this.#scenes;
    try {
      const { name } = page ?? (scene ? findScene(this.#scenes, scene) : first);
      return { name, settings, problems: /** @type {string[]} */ ([]) };
    } catch (error) {
      return { name: first.name, settings, problems: [sentenceOf(error)] };
    }
  }
}
