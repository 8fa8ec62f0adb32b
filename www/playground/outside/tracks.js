// The tracks of shapes' properties: what the executor must know to move them, and their values at a time.
import { KINDS, unknownProperty } from "../inside/kinds.js";
import { Entry } from "./entry.js";
import { LISTS } from "./values.js";

/** @import { Run } from "./run.js" */

export class Tracks {
  /** How many of the executor's channels and literals Rust has been told of. */
  #channels = 0;
  #literals = 0;
  #run;

  /** @param {Run} run */
  constructor(run) {
    this.#run = run;
  }

  /** @type {import("../../../package/script/internal.js").Kind} */
  kind = {
    accepts: (target) => target instanceof Entry,
    describe: String,
    open: (entry, name) => this.#open(entry, name),
  };

  /** Takes note of the tracks and the literals that the executor has added. */
  update() {
    const { drawing, recording } = this.#run;
    const { moved, literals } = recording.cast;
    for (; this.#channels < moved.length; this.#channels++) {
      const { target, property, track } = /** @type {any} */ (moved[this.#channels]);
      target.tracks.set(property, track);
      if (target.inputs) this.#run.entrances.note(target, property);
      if (!target.ownNumbers?.has(property))
        drawing.bind(track, target.index, property, target.isPlacedBy(property));
    }
    while (this.#literals < literals.list.length) drawing.addLiteral(literals.list[this.#literals++]);
  }

  /**
   * What a track holds, whether or not a follower has taken its place.
   * @type {(entry: Entry, name: string, ticks: number) => any}
   */
  stored(entry, name, ticks) {
    const track = entry.tracks.get(name);
    if (track === undefined) return this.#run.entrances.of(entry)?.[name] ?? entry.initial(name);
    const { cast } = this.#run.recording;
    return entry.property(name)?.type === "number"
      ? cast.builder.value(track, ticks)[0]
      : cast.read(entry, name, ticks);
  }

  /**
   * What shows, in the form that a track holds.
   * @type {(entry: Entry, name: string, ticks?: number) => any}
   */
  value(entry, name, ticks = this.#run.followers.ticks) {
    return this.#run.followers.value(entry, name, ticks) ?? this.stored(entry, name, ticks);
  }

  /**
   * A property as a script reads it.
   * @type {(entry: Entry, name: string) => any}
   */
  read(entry, name) {
    const { moving, fixed } = KINDS[entry.kind];
    if (!moving.includes(name) && !entry.ownNumbers?.has(name) && !fixed.includes(name))
      throw unknownProperty(entry.kind, name);
    const { type = "", moves } = entry.property(name) ?? {};
    const value = moves ? this.value(entry, name) : entry.initial(name);
    if (name === "text")
      return value === false ? this.value(entry, "count") : this.#run.lettering.unwrapped(value);
    if (type === "paint") return this.#resolved(entry, name, value);
    return LISTS.includes(type) && typeof value === "string" ? JSON.parse(value) : value;
  }

  /** @type {(entry: Entry, name: string) => any} */
  #open(entry, name) {
    const [type, initial] = [entry.property(name)?.type, entry.initial(name)];
    if (type === "number") return initial;
    if (type === "flag" || type === "text") return { type: "step", initial };
    /** @param {string} text */
    const whole = (text) => (type === "paint" ? this.#resolved(entry, name, text) : text);
    /** @param {import("../../../package/script/internal.js").Mix} mix */
    const mix = ({ from, to, progress }) =>
      this.#run.drawing.mixed(entry.index, name, whole(from), whole(to), progress);
    return { type: "text", initial, mix };
  }

  /**
   * The paint that `inherit` stands for, as the player works it out.
   * @type {(entry: Entry, name: string, paint: string) => string}
   */
  #resolved(entry, name, paint) {
    let isPainted = "fill" in entry.first || "stroke" in entry.first;
    for (let group = entry.parent; group && paint === "inherit"; group = group.parent) {
      paint = this.value(group, name) ?? paint;
      isPainted ||= "fill" in group.first || "stroke" in group.first;
    }
    if (paint !== "inherit") return paint;
    return (isPainted && entry.kind !== "text" ? undefined : KINDS[entry.kind].paint?.[name]) ?? "none";
  }
}
