// `<gasket-scene>`: a scene in any page. `package/gasket-scene.d.ts` describes its interface.
import { loadNeeds } from "../shared/document.js";
import { readDocument } from "../shared/host.js";
import { load } from "../shared/loader.js";
import { sentenceOf } from "../shared/message.js";
import { contentOf, fetchText } from "./content.js";
import { OpenScene } from "./open-scene.js";
import { adoptEarlyProperties, reflectProperties } from "./properties.js";
import { View } from "./view.js";

/** @import { HostedPlayer, PlayerClass, Source } from "../shared/host-types.js" */
/** @import { Glue } from "../shared/loader.js" */
/** @import { Content } from "./content.js" */
/** @import { Bookmark } from "./open-scene.js" */

/** @type {(name: Content["engine"]) => Promise<Glue>} Each build of the element has its own way. */
let fetchEngine;
/** @type {Partial<Record<Content["engine"], PlayerClass>>} Those that have started. */
const engines = {};

/** A promise with its own handles. Nobody has to be waiting for it when it fails. */
class Readiness {
  settled = false;
  /** @type {(outcome: HostedPlayer | Promise<never>) => void} */
  #resolve = () => {};
  /** @type {Promise<HostedPlayer>} */
  promise = new Promise((resolve) => (this.#resolve = resolve));

  /** @param {HostedPlayer | Promise<never>} outcome */
  settle(outcome) {
    this.settled = true;
    this.promise.catch(() => {});
    this.#resolve(outcome);
  }
}

// A server has no HTMLElement, and never makes an instance.
class GasketScene extends (globalThis.HTMLElement ?? Object) {
  #view = new View(this, () => this.#retry());
  // `observedAttributes` could not report a misspelt name.
  #observer = new MutationObserver(() => this.#follow());
  #readiness = new Readiness();
  /** @type {Content | undefined} What was last asked for, whether or not it has opened. */
  #content;
  /** @type {OpenScene | undefined} */
  #open;
  /** @type {Bookmark | undefined} Where the scene stood when it was closed. */
  #bookmark;

  get ready() {
    this.#catchUp();
    return this.#readiness.promise;
  }

  get player() {
    this.#catchUp();
    return this.#open?.player ?? null;
  }

  next() {
    return this.player?.next() ?? false;
  }

  previous() {
    return this.player?.previous() ?? false;
  }

  connectedCallback() {
    adoptEarlyProperties(this);
    this.#observer.observe(this, { attributes: true, childList: true, characterData: true, subtree: true });
    this.#view.follow();
    // A script that has just added the element may still be setting it up.
    queueMicrotask(() => this.#follow());
  }

  disconnectedCallback() {
    this.#observer.disconnect();
    this.#content = undefined;
    this.#close();
  }

  /** Lets a script read what it has just set. */
  #catchUp() {
    if (this.#observer.takeRecords().length > 0) this.#follow();
  }

  /** Brings the scene in line with the attributes. */
  #follow() {
    this.#view.follow();
    if (!this.isConnected) return;
    // While the page is being parsed, a document inside the element may not have arrived in full.
    const { ownerDocument } = this;
    if (ownerDocument.readyState === "loading" && !this.hasAttribute("scene") && !this.hasAttribute("src")) {
      ownerDocument.addEventListener("DOMContentLoaded", () => this.#follow(), { once: true });
      return;
    }
    const content = contentOf(this);
    if (content.kind !== this.#content?.kind || content.text !== this.#content.text) this.#show(content);
    else this.#attempt(() => this.#open?.follow());
  }

  /** @param {Content} content */
  #show(content) {
    this.#content = content;
    this.#close();
    const Player = engines[content.engine];
    if (Player && content.kind === "scene")
      return this.#attempt(() => this.#start(Player, content.text, content));
    this.#view.showLoading();
    this.#fetchAndStart(content).catch(
      (error) => this.#content === content && this.#fail(error, { mayPass: true }),
    );
  }

  /** @param {Content} content */
  async #fetchAndStart(content) {
    const [Player, text] = await Promise.all([load(fetchEngine(content.engine)), fetchText(content)]);
    engines[content.engine] = Player;
    if (this.#content !== content) return;
    const read = content.kind === "scene" ? text : this.#attempt(() => readDocument(Player, text));
    const source = typeof read === "object" ? await loadNeeds(read) : read;
    if (source !== undefined && this.#content === content)
      this.#attempt(() => this.#start(Player, source, content));
  }

  /**
   * @param {PlayerClass} Player
   * @param {Source} source
   * @param {Content} content
   */
  #start(Player, source, { text }) {
    const bookmark = this.#bookmark?.content === text ? this.#bookmark : undefined;
    this.#bookmark = undefined;
    const onFailure = (/** @type {unknown} */ error) => this.#fail(error, { mayPass: true });
    const open = new OpenScene({ element: this, view: this.#view, Player, source, content: text, onFailure });
    this.#open = open;
    open.begin(bookmark);
    this.#readiness.settle(open.player);
  }

  #retry() {
    this.#content = undefined;
    this.#follow();
  }

  /**
   * @template T
   * @param {() => T} action
   */
  #attempt(action) {
    try {
      return action();
    } catch (error) {
      this.#fail(error, { mayPass: false });
    }
  }

  /**
   * @param {unknown} error
   * @param {{ mayPass: boolean }} kind Whether it is worth trying again with nothing changed.
   */
  #fail(error, { mayPass }) {
    this.#close();
    const message = `The scene cannot be shown: ${sentenceOf(error)}`;
    this.#view.showFailure(message, mayPass);
    this.#readiness.settle(Promise.reject(error));
    this.#view.announce(new ErrorEvent("error", { message, error }));
  }

  #close() {
    this.#bookmark = this.#open?.bookmark() ?? this.#bookmark;
    this.#open?.end();
    this.#open = undefined;
    if (this.#readiness.settled) this.#readiness = new Readiness();
  }
}

/** @param {typeof fetchEngine} fetch */
export function defineElement(fetch) {
  // A page that embeds several scenes may well load this script from several places.
  if (!globalThis.customElements || customElements.get("gasket-scene")) return;
  fetchEngine = fetch;
  reflectProperties(GasketScene.prototype);
  customElements.define("gasket-scene", GasketScene);
}
