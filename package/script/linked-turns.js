// A three.js object has one orientation, which both its `rotation` and its `quaternion` set. Where a
// script moves both, the one that moved last is shown, and starts from where the other had got to.
import { NUMBER, ROTATION } from "./codes.js";
import { INSTANT } from "./time.js";

/** @typedef {import("./internal.js").Cast} Cast */
/** @typedef {{ starts: { start: number, target: any }[], euler?: any, quaternion?: any }} Orientation */

const AXES = ["x", "y", "z"];

/** @param {any} target */
export const isTurn = (target) => target.isEuler === true || target.isQuaternion === true;

export class LinkedTurns {
  /** @type {Map<object, Orientation>} */
  #orientations = new Map();
  /** @type {Set<any>[]} The Eulers and the quaternions that have no partner yet. */
  #single = [new Set(), new Set()];
  /** @type {Orientation[]} */
  #linked = [];
  #cast;

  /** @param {Cast} cast */
  constructor(cast) {
    this.#cast = cast;
  }

  /**
   * Notes that a move starts, and gives the partner if that was shown until then.
   * @param {any} target
   * @param {number} start
   */
  note(target, start) {
    const { starts } = this.#orientations.get(target) ?? this.#meet(target);
    const at = starts.findLastIndex((move) => move.start <= start);
    const before = starts[at]?.target ?? target;
    starts.splice(at + 1, 0, { start, target });
    return before === target ? undefined : before;
  }

  /**
   * Called before a move is added, which then goes on from the partner's orientation.
   * @param {any} target
   * @param {number} start
   */
  takeOver(target, start) {
    const partner = this.note(target, start);
    if (!partner) return;
    const cast = this.#cast;
    const read = (/** @type {string} */ name) => cast.channelAt(partner, name).read(cast, start);
    /** @type {(name: string, kind: number, value: number | number[]) => void} */
    const hold = (name, kind, value) => {
      const channel = cast.channelAt(target, name);
      if (channel.track < 0) channel.addTrack(cast, kind, "", channel.initial);
      cast.builder.move(channel.track, start, value, value, 0);
    };
    if (target.isEuler) {
      const euler = target.clone().setFromQuaternion(Object.assign(partner.clone(), read("")));
      for (const axis of AXES) hold(axis, NUMBER, euler[axis]);
    } else {
      const euler = partner.clone().set(...AXES.map(read));
      hold("", ROTATION, target.clone().setFromEuler(euler).toArray());
    }
  }

  /**
   * Called after a frame's other writes.
   * @param {number} ticks
   */
  write(ticks) {
    const cast = this.#cast;
    for (const { starts, euler, quaternion } of this.#linked) {
      const frame = cast.builder.frame();
      const { target } = starts.findLast(({ start }) => start <= ticks + INSTANT) ?? starts[0];
      const shown = (/** @type {string} */ name) => {
        const channel = cast.channelAt(target, name);
        return channel.track < 0 ? channel.initial : channel.compose(cast, frame);
      };
      if (target === euler) euler.set(...AXES.map(shown));
      else quaternion.fromArray(shown(""));
    }
  }

  /** The angles come last, since a quaternion cannot hold whole turns. */
  restore() {
    for (const { euler } of this.#linked)
      euler.set(...AXES.map((axis) => this.#cast.channelAt(euler, axis).initial));
  }

  /** @param {any} target */
  #meet(target) {
    const [alike, others] = target.isEuler ? this.#single : this.#single.toReversed();
    const partner = others.size > 0 ? partnerOf(target, [...others]) : undefined;
    const orientation = this.#orientations.get(partner) ?? { starts: [] };
    this.#orientations.set(target, orientation);
    orientation[target.isEuler ? "euler" : "quaternion"] = target;
    if (others.delete(partner)) {
      this.#linked.push(orientation);
      // Opening them now reads the angles that `restore` puts back.
      for (const axis of AXES) this.#cast.channelAt(orientation.euler, axis);
    } else if (target.clone) alike.add(target);
    return orientation;
  }
}

/**
 * Neither knows its owner, so this nudges one, sees which other follows, and puts both back.
 * @param {any} target
 * @param {any[]} others
 */
function partnerOf(target, others) {
  if (!target.clone) return undefined;
  const [own, before] = [target.clone(), others.map((other) => other.clone())];
  target.x += 0.5;
  const at = others.findIndex((other, index) => !other.equals(before[index]));
  target.copy(own);
  if (target.isQuaternion) others[at]?.copy(before[at]);
  return others[at];
}
