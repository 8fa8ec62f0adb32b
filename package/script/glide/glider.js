// One element on its way to where it is laid out. It is drawn by a paused browser animation that adds to
// the element's own styles, so it writes nothing inline, starts no transition, and other moves still show.
import { boxOf, centreOf, toLocal, unturned } from "./space.js";

/** @type {WeakMap<Element, Glider>} */
export const gliders = new WeakMap();

/** A shift of less than this many pixels is only rounding. */
const SLACK = 0.05;

export class Glider {
  /**
   * What the engine moves. Only its distance from `goal` shows, so a glide that is interrupted gets a new
   * goal and goes on from the same state, at the same velocity.
   * @type {Record<string, number>}
   */
  state = { x: 0, y: 0, width: 1, height: 1, presence: 1 };
  goal = { ...this.state };
  /** @type {Glider[] | undefined} Those of the latest glide that it is part of. */
  company;
  /** @type {DOMRect | undefined} */
  #from;
  /** Its own opacity, which a fade is a share of. */
  #opacity = 1;
  /** @type {Animation[]} One for its place, and one for its fade. */
  #effects = [];
  #onrelease;

  /**
   * @param {HTMLElement} element
   * @param {() => void} [onrelease]
   */
  constructor(element, onrelease) {
    this.element = element;
    this.#onrelease = onrelease;
    gliders.set(element, this);
  }

  get presence() {
    return Math.min(Math.max(this.state.presence, 0), 1);
  }

  /** One that leaves is held where it was, and only fades. */
  get destination() {
    return this.goal.presence > 0 ? this.goal : { ...this.state, presence: 0 };
  }

  /** One that is under way has a velocity, even where it passes its goal. */
  get isAtRest() {
    return !this.company && Object.keys(this.goal).every((name) => this.state[name] === this.goal[name]);
  }

  /**
   * @param {DOMRect | undefined} from Where it starts, unless that is where it is laid out.
   * @param {number} presence
   * @param {number} finalPresence
   */
  aim(from, presence, finalPresence) {
    this.#from = from;
    this.state.presence = presence;
    this.goal = { ...this.state, presence: finalPresence };
    this.#opacity = Number(getComputedStyle(this.element).opacity);
    return this;
  }

  /**
   * Draws each where it starts. Sizes come first, since scaling shifts a box whose origin is not its centre.
   * Every box is read before any is drawn, so the browser works out its styles only twice.
   * @param {Glider[]} level
   */
  static rewind(level) {
    const boxes = () => level.map(({ element }) => boxOf(element));
    const spaces = new Map();
    boxes().forEach((box, at) => level[at].#resize(box, spaces));
    for (const glider of level) glider.draw();
    boxes().forEach((box, at) => level[at].#shift(box, spaces));
    for (const glider of level) glider.draw();
  }

  draw() {
    const { state, goal, presence } = this;
    const factors = ["width", "height"].map((name) => Math.max(state[name] / goal[name], 0));
    const translate = `${state.x - goal.x}px ${state.y - goal.y}px`;
    this.#hold(0, { translate, scale: factors.join(" "), composite: "add" });
    if (presence < 1 || this.#effects[1]) this.#hold(1, { opacity: presence * this.#opacity });
  }

  /** Shows the element as it is laid out, until the next `draw`. */
  suspend() {
    for (const effect of this.#effects.splice(0)) effect.cancel();
  }

  release() {
    this.suspend();
    this.company = undefined;
    gliders.delete(this.element);
    this.#onrelease?.();
  }

  /**
   * @param {DOMRect | undefined} box
   * @param {Map<Element, DOMMatrix>} spaces
   */
  #resize(box, spaces) {
    const from = this.#from;
    if (!from || !box || Math.hypot(box.width - from.width, box.height - from.height) <= SLACK) return;
    const [start, end] = [from, box].map((box) => unturned(this.element, box, spaces));
    for (const name of /** @type {const} */ (["width", "height"]))
      if (end[name] > 0) this.goal[name] = (this.state[name] * end[name]) / Math.max(start[name], SLACK);
  }

  /**
   * @param {DOMRect | undefined} box
   * @param {Map<Element, DOMMatrix>} spaces
   */
  #shift(box, spaces) {
    if (!this.#from || !box) return;
    const [from, to] = [centreOf(this.#from), centreOf(box)];
    if (Math.hypot(to.x - from.x, to.y - from.y) <= SLACK) return;
    const way = toLocal(this.element, { x: to.x - from.x, y: to.y - from.y }, spaces);
    this.goal.x += way.x;
    this.goal.y += way.y;
  }

  /** @type {(index: number, keyframe: Keyframe) => void} */
  #hold(index, keyframe) {
    const effect = /** @type {KeyframeEffect | undefined} */ (this.#effects[index]?.effect);
    if (effect) effect.setKeyframes([keyframe, keyframe]);
    else
      (this.#effects[index] = this.element.animate([keyframe, keyframe], {
        duration: 1,
        fill: "both",
      })).pause();
  }
}
