// `<gasket-scene>`: a scene in any page. `package/gasket-scene.d.ts` describes its interface.
import * as whole from "../../pkg/gasket_motion.js";
import { load } from "../loader.js";
import { sentenceOf } from "../message.js";
import { findScene } from "../settings.js";
import { Screening } from "./screening.js";
import { View } from "./view.js";

/** @import { LabPlayer, LabPlayerClass } from "../internal.js" */
/** @import { Bookmark } from "./screening.js" */

/** A promise with its own handles. Nobody has to be waiting for it when it fails. */
class Readiness {
  settled = false;
  /** @type {(outcome: LabPlayer | Promise<never>) => void} */
  #resolve = () => {};
  /** @type {Promise<LabPlayer>} */
  promise = new Promise((resolve) => (this.#resolve = resolve));

  /** @param {LabPlayer | Promise<never>} outcome */
  settle(outcome) {
    this.settled = true;
    this.promise.catch(() => {});
    this.#resolve(outcome);
  }
}

class GasketScene extends HTMLElement {
  #view = new View(this);
  // `observedAttributes` would need the parameters' names before the engine has loaded.
  #observer = new MutationObserver(() => this.#follow());
  #readiness = new Readiness();
  /** @type {LabPlayerClass | undefined} */
  #Player;
  /** @type {string | undefined} The `scene` attribute that was last opened, well or not. */
  #opened;
  /** @type {Screening | undefined} */
  #screening;
  /** @type {Bookmark | undefined} Where the scene stood when the element was removed. */
  #bookmark;

  get ready() {
    this.#catchUp();
    return this.#readiness.promise;
  }

  get player() {
    this.#catchUp();
    return this.#screening?.player ?? null;
  }

  connectedCallback() {
    this.#observer.observe(this, { attributes: true });
    this.#view.follow();
    load(whole).then(
      (Player) => {
        this.#Player = Player;
        this.#follow();
      },
      (error) => this.#fail(error),
    );
  }

  disconnectedCallback() {
    this.#observer.disconnect();
    this.#bookmark = this.#screening?.bookmark() ?? this.#bookmark;
    this.#opened = undefined;
    this.#close();
  }

  /** Lets a script read what it has just set. */
  #catchUp() {
    if (this.#observer.takeRecords().length > 0) this.#follow();
  }

  /** Brings the scene in line with the attributes. */
  #follow() {
    this.#view.follow();
    if (!this.#Player || !this.isConnected) return;
    const name = this.getAttribute("scene") ?? "gasket";
    try {
      if (name === this.#opened) this.#screening?.follow();
      else this.#open(this.#Player, name);
    } catch (error) {
      this.#fail(error);
    }
  }

  /**
   * @param {LabPlayerClass} Player
   * @param {string} name
   */
  #open(Player, name) {
    const bookmark = this.#bookmark;
    [this.#opened, this.#bookmark] = [name, undefined];
    this.#close();
    const scene = findScene(Player.scenes(), name);
    const onFailure = (/** @type {unknown} */ error) => this.#fail(error);
    const screening = new Screening({ host: this, view: this.#view, Player, scene, onFailure });
    this.#screening = screening;
    screening.begin(bookmark);
    this.#readiness.settle(screening.player);
  }

  /** @param {unknown} error */
  #fail(error) {
    this.#close();
    const message = `The scene cannot be shown: ${sentenceOf(error)}`;
    this.#view.showFailure(message);
    this.#readiness.settle(Promise.reject(error));
    this.#view.announce(new ErrorEvent("error", { message, error }));
  }

  #close() {
    this.#screening?.end();
    this.#screening = undefined;
    if (this.#readiness.settled) this.#readiness = new Readiness();
  }
}

// A page that embeds several scenes may well load this script from several places.
if (!customElements.get("gasket-scene")) customElements.define("gasket-scene", GasketScene);
