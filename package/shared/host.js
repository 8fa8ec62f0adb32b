// What the lab and the element need of a player beyond its public interface. None of it is public.

/** @import { AnyScene, HostedPlayer, HostEvents, HostOptions } from "./host-types.js" */
/** @import { FrameOptions, ReadSource, SvgOptions } from "./host-types.js" */
/** @import { Internals, PlayerClass, Source, Topics, Value } from "./host-types.js" */

/** @type {WeakMap<PlayerClass, Internals>} A page may have several modules, each with its own class. */
const internalsByClass = new WeakMap();
/** @type {WeakMap<object, unknown>} */
const hostsByPlayer = new WeakMap();

/** @param {PlayerClass} Player */
function internalsOf(Player) {
  const internals = internalsByClass.get(Player) ?? Player._internals();
  internalsByClass.set(Player, internals);
  return internals;
}

/**
 * Like `new Player`, for any source that the class's module can read.
 * @param {PlayerClass} Player
 * @param {HTMLCanvasElement} canvas
 * @param {Source} source
 * @param {{ sharedContext?: boolean }} options With `sharedContext` the player draws with the page's
 *   shared WebGL2 context, and copies each frame to the canvas.
 */
export function openPlayer(Player, canvas, source, { sharedContext = false } = {}) {
  return internalsOf(Player).open(canvas, source, sharedContext);
}

/**
 * Reads and checks a document, and throws if it is damaged or too new. `loadNeeds` then makes it ready.
 * @param {PlayerClass} Player That of the module for documents.
 * @param {string} text
 * @returns {ReadSource}
 */
export function readDocument(Player, text) {
  return { document: text, read: internalsOf(Player).readDocument(text) };
}

/**
 * The player's one host. From the first call on, a failure is an `error` event, and the player
 * shows no message of its own.
 * @template {AnyScene} S
 * @param {HostedPlayer<S>} player
 * @returns {PlayerHost<S>}
 */
export function hostOf(player) {
  if (!hostsByPlayer.has(player)) hostsByPlayer.set(player, new PlayerHost(player));
  return /** @type {PlayerHost<S>} */ (hostsByPlayer.get(player));
}

/** @template {AnyScene} [S=AnyScene] */
export class PlayerHost {
  /** @type {HostedPlayer} */
  #player;
  #internals;
  #events = new EventTarget();

  /** @param {HostedPlayer<S>} player */
  constructor(player) {
    this.#player = /** @type {HostedPlayer} */ (player);
    this.#internals = internalsOf(/** @type {PlayerClass} */ (player.constructor));
    this.#internals.listen(this.#player, (type, detail) =>
      this.#events.dispatchEvent(new CustomEvent(type, { detail })),
    );
  }

  /**
   * Adds a listener. It may call the player; what that changes is told after the next frame.
   * @template {keyof HostEvents} K
   * @param {K} type
   * @param {(detail: HostEvents[K]) => void} listener
   * @param {AbortSignal} [signal] Removes the listener.
   */
  on(type, listener, signal) {
    const hear = (/** @type {Event} */ event) => listener(/** @type {CustomEvent} */ (event).detail);
    this.#events.addEventListener(type, hear, { signal });
  }

  /** The scene's title and parameters, in the shape that `Player.scenes()` gives. */
  get scene() {
    return this.#internals.scene(this.#player);
  }

  /**
   * Puts another scene in. The time, playback and changed parameters stay, as far as they fit it.
   * @param {Source} source
   */
  replace(source) {
    this.#internals.replace(this.#player, source);
  }

  /**
   * What the scene tells its own panel.
   * @template {keyof Topics[S] & string} T
   * @param {T} topic
   * @param {string} argument
   */
  inspect(topic, argument = "") {
    return /** @type {Topics[S][T]} */ (this.#internals.inspect(this.#player, topic, argument));
  }

  /**
   * Whether a parameter has any effect, with the others as they are.
   * @param {string} name
   */
  applies(name) {
    return this.#internals.applies(this.#player, name);
  }

  /** Whether the settings ask for something that the first view's module cannot draw. */
  get needsWholeModule() {
    return this.#internals.needsWholeModule(this.#player);
  }

  /**
   * Sets a parameter from a visitor's control. If the change is logged, reverse playback turns
   * forwards, or it would leave the change behind at once.
   * @param {string} name
   * @param {Value} value
   */
  adjust(name, value) {
    this.#internals.adjust(this.#player, name, value);
  }

  /**
   * Sends an event and plays forwards to show what it does, unless the scene is at rest.
   * @param {string} event
   */
  sendAndPlay(event) {
    this.#internals.sendAndPlay(this.#player, event);
  }

  /**
   * Replaces the inputs with those of a link or an element. A logged parameter among the settings
   * given beside them holds from the start, unless the inputs account for it.
   * @param {string} inputs
   * @param {[name: string, text: string][]} settings
   * @returns {string[]} A sentence for each setting that the inputs override.
   */
  openInputs(inputs, settings) {
    return this.#internals.openInputs(this.#player, inputs, settings);
  }

  /** `player.inputs` at any length. It is `null` only once the start of the run is forgotten. */
  get allInputs() {
    return this.#internals.allInputs(this.#player);
  }

  /** Whether playing on from here would show no more motion. */
  get atRest() {
    return this.#internals.atRest(this.#player);
  }

  /** How to touch the picture, or `null` while the scene does not answer the pointer. */
  get gestureHint() {
    return this.#internals.gestureHint(this.#player);
  }

  /** The earliest time that the scene remembers. It is 0 until the log of inputs is full. */
  get earliest() {
    return this.#internals.earliest(this.#player);
  }

  /** The time of the latest event that started the scene afresh, up to now, or else 0. */
  get lastStart() {
    return this.#internals.lastStart(this.#player);
  }

  /** One period of the motion on show, in seconds: all of a scene that ends. */
  get loopRange() {
    const [from, to] = this.#internals.loopRange(this.#player);
    return { from, to };
  }

  /** Main-thread milliseconds that the latest frame took. */
  get frameCost() {
    return this.#internals.frameCost(this.#player);
  }

  /**
   * Draws the frame at `time` on another canvas, at its size. The player stays as it was.
   * @param {HTMLCanvasElement} canvas
   * @param {number} time The duration names the very end, past any pauses there.
   * @param {number | null} [step] Counted from 1. It takes the place of the time.
   * @param {FrameOptions} [options] For a document.
   * @returns {boolean} Whether it drew, as it does unless told to skip an unchanged frame.
   */
  drawOn(canvas, time, step, options) {
    return this.#internals.drawOn(this.#player, canvas, time, step, options);
  }

  /** Whether `drawOn` paints straight on a canvas's 2D context, as it does for a document. Others take WebGL2. */
  get drawsIn2d() {
    return this.scene.name === /** @type {string} */ ("document");
  }

  /**
   * A document's frame as the text of an SVG file. `svgOf` also puts its fonts in.
   * @param {number} time
   * @param {number | null} [step]
   * @param {SvgOptions} [options]
   */
  svg(time, step, options) {
    return this.#internals.svg(this.#player, time, step, options);
  }

  /**
   * The caption of the frame that `drawOn` would draw.
   * @param {number} time
   * @param {number | null} [step]
   */
  captionAt(time, step) {
    return this.#internals.captionAt(this.#player, time, step) ?? null;
  }

  /**
   * Frees what `drawOn` keeps for a canvas.
   * @param {HTMLCanvasElement} canvas
   */
  stopDrawingOn(canvas) {
    this.#internals.stopDrawingOn(this.#player, canvas);
  }

  /** @param {HostOptions} options Those left out stay as they are. */
  configure({ onScreen, takesTouch, wraps }) {
    this.#internals.configure(this.#player, onScreen, takesTouch, wraps);
  }

  /**
   * Reads a typed number as parameters are read. It throws if the text could mean two numbers.
   * @param {string} text
   * @param {{ unit?: string, whole?: boolean }} field Where a whole number is due, "1,080" is clear.
   * @returns {number} NaN if the text is no number.
   */
  readNumber(text, { unit = "", whole = false } = {}) {
    return this.#internals.readNumber(text, unit, whole);
  }
}
