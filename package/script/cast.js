// The targets of one score: finds them, names them, and turns calls into the builder's moves.
import { Channel } from "./channel.js";
import { demand, isObject, located, seconds, spelled } from "./checks.js";
import { FILLS, PATH_PARTS } from "./codes.js";
import { Crowd } from "./crowd.js";
import { isPlain } from "./objects.js";
import { MOVE_OPTIONS } from "./options.js";
import { callOf } from "./save.js";
import { rounded } from "./text.js";
import { toTicks } from "./time.js";

/** @typedef {import("./internal.js").Timing} Timing */

/** Past this many moving numbers, targets are handled in ways that are quicker for each. */
const CROWD = 1000;

/** @param {number[]} color */
const keyOf = ([lightness, a, b, alpha]) => lightness + Math.PI * a + Math.E * b + 17 * alpha;

export class Cast {
  /** @type {Map<object, Channel | number>} Each target's newest channel, or its place in a crowd's numbers. */
  #channels = new Map();
  /** @type {(Channel | Crowd)[]} Those that have tracks, in the order of their first. */
  moved = [];
  /** How many numbers a frame has. */
  width = 0;
  /** @type {any[]} The values of stepped tracks and the texts of CSS tracks. */
  literals = [];
  /** Whether the frame at the start may differ from what the targets show already. */
  opensChanged = false;
  /** @type {((channel: Channel, start: number) => void) | undefined} Told of each new channel. */
  onchannel;
  /** @type {Map<object, string | [object, string]>} A name, or an owner and its property. */
  #names = new Map();
  #literalIndices = new Map();
  /** @type {Map<string, number[] | null>} */
  #colors = new Map();
  /** @type {Map<number, string>} Colours as the script spelt them. */
  #spellings = new Map();
  /** @type {import("./internal.js").Manner} */
  #manner = { duration: 0, ease: "linear", passes: 1 };
  /** @type {Crowd[]} */
  #crowds = [];
  /** @type {Crowd | undefined} One that the builder has yet to get. */
  #gathering;
  #isCrowded = false;
  #host;

  /** @param {import("./internal.js").Host} host */
  constructor(host) {
    this.#host = host;
    this.builder = host.builder;
    const { targets = {} } = host;
    demand(isObject(targets), "targets", "an object that maps names to targets", targets);
    for (const [name, given] of Object.entries(targets)) this.#nameAll(name, this.find(given));
  }

  /**
   * @param {any} given An object, an element, a name, a selector, or a list of them.
   * @returns {any[]}
   */
  find(given, depth = 0) {
    if (typeof given === "string") {
      const { targets = {}, select, warn } = this.#host;
      if (depth === 0 && Object.hasOwn(targets, given)) return this.find(targets[given], 1);
      if (!select) throw new TypeError(`${spelled(given)} is not a target: selectors need a document`);
      const found = select(given);
      if (found.length === 0) warn?.(`${spelled(given)} matches nothing, so nothing moves`);
      this.#nameAll(given, found);
      return found;
    }
    demand(isObject(given), "a target", "an object, an element, a selector or a list of them", given);
    if (!isList(given)) return [given];
    const list = Array.isArray(given) ? given : Array.from(given);
    const isFlat = list.every((member) => isObject(member) && !isList(member));
    return isFlat ? list : list.flatMap((member) => this.find(member, depth));
  }

  /**
   * Adds the moves of one call. If it throws, some may have been added.
   * @param {unknown} given The targets.
   * @param {any} values
   * @param {() => Timing} readTiming
   * @param {number} now
   */
  play(given, values, readTiming, now) {
    const targets = this.find(given);
    let target = targets[0];
    try {
      this.#closeCrowd();
      demand(
        isObject(values) && !Array.isArray(values),
        "the values",
        "an object, such as { x: 100 }",
        values,
      );
      const timing = readTiming();
      const { manner, delay, stagger } = timing;
      this.builder.manner((this.#manner = manner));
      if (manner.duration === 0) this.opensChanged = true;
      const properties = Object.keys(values);
      this.#isCrowded = this.width + targets.length * properties.length > CROWD;
      // A sandbox's builder takes no crowds, and `animate` follows each channel.
      const gathers = !manner.spring && !values.isEuler && "crowd" in this.builder && !this.onchannel;
      const gather =
        gathers && targets.length * properties.length > CROWD
          ? this.#gatherer(values, properties, targets.length)
          : undefined;
      for (let index = 0; index < targets.length; index++) {
        target = targets[index];
        const place = stagger < 0 ? index + 1 - targets.length : index;
        const wait = typeof delay === "number" ? delay : seconds("delay", delay(index, target));
        const start = now + toTicks(wait + place * stagger);
        if (manner.path !== undefined) this.#follow(target, values, start, index);
        else if (gather && isPlain(target)) gather(target, start, index);
        else this.#moveAll(target, values, properties, start, index, target);
      }
      this.#closeCrowd();
      return timing;
    } catch (error) {
      for (const member of this.#gathering?.targets ?? []) this.#channels.delete(member);
      this.#gathering = undefined;
      const { owner = target, property = isObject(values) ? Object.keys(values).join(", ") : "" } =
        this.#culprit ?? {};
      this.#culprit = undefined;
      const place = owner
        ? this.describe(owner, targets.length > 1 ? targets.indexOf(target) : -1)
        : spelled(given);
      throw located(`cannot move ${property && `${property} of `}${place}`, error);
    }
  }

  /**
   * @param {object} target
   * @returns {Channel | undefined}
   */
  newestChannel(target) {
    this.#closeCrowd();
    const known = this.#channels.get(target);
    if (typeof known !== "number") return known;
    const crowd = callOf(this.#crowds, known);
    const newest = /** @type {Channel} */ (crowd.channelsOf((known - crowd.at) / crowd.keys.length).pop());
    this.#channels.set(target, newest);
    return newest;
  }

  /**
   * Gives a function that moves a plain object as one of a crowd if it can, and otherwise on its own.
   * @param {any} values
   * @param {string[]} keys
   * @param {number} count The most targets that will come.
   * @returns {(target: object, start: number, index: number) => void}
   */
  #gatherer(values, keys, count) {
    const given = keys.map((key) => values[key]);
    const goals = [...given];
    let latest = new Crowd(keys, 0, new Float64Array(count * (1 + 2 * keys.length)));
    return (target, start, index) => {
      for (let at = 0; at < given.length; at++)
        if (typeof given[at] === "function") goals[at] = given[at](index, target);
      // The first is moved on its own, with every check, and the others are taken to be like it.
      if (index > 0 && !this.#channels.has(target)) {
        latest = this.#gathering ??= new Crowd(keys, this.width, latest.rows.subarray(latest.used));
        const place = latest.end;
        if (latest.admit(target, start, goals)) return void this.#channels.set(target, place);
      }
      const own = Object.fromEntries(keys.map((key, at) => [key, goals[at]]));
      this.#moveAll(target, own, keys, start, index, target);
    };
  }

  #closeCrowd() {
    const crowd = this.#gathering;
    if (crowd && crowd.end > crowd.at) {
      crowd.track = this.builder.crowd(crowd.rows.subarray(0, crowd.used), crowd.keys.length);
      this.width = crowd.end;
      this.#crowds.push(crowd);
      this.moved.push(crowd);
    }
    this.#gathering = undefined;
  }

  /** @type {{ owner: object, property: string } | undefined} The property that was refused. */
  #culprit;

  /**
   * @param {unknown} given One target.
   * @param {string} name A property, or a path such as `position.x`.
   * @param {number} ticks
   */
  read(given, name, ticks) {
    const [target] = this.find(given);
    demand(typeof name === "string", "a property's name", "text", name);
    if (!target) throw new TypeError(`cannot read ${name} of ${spelled(given)}: there is no such target`);
    try {
      return this.channelAt(target, name).read(this, ticks);
    } catch (error) {
      throw located(`cannot read ${name} of ${this.describe(target)}`, error);
    }
  }

  /**
   * The channel that a property or a path of properties leads to.
   * @param {any} target
   * @param {string} path
   * @param {boolean} [isLoading]
   * @returns {Channel}
   */
  channelAt(target, path, isLoading) {
    const [owner, property] = this.#walk(target, path);
    const inner = this.#inner(owner, property);
    return this.#channel(inner ?? owner, inner ? "" : property, 0, isLoading);
  }

  /**
   * @param {Channel} channel
   * @param {number} track
   * @param {number} start
   * @param {(number | number[])[]} values A goal; a start and a goal; or keyframes.
   * @param {number} flags
   */
  addMove(channel, track, start, values, flags) {
    const { duration, ease, spring } = this.#manner;
    const last = values.length - 1;
    if (last < 2) this.builder.move(track, start, last ? values[0] : null, values[last], flags);
    else if (spring)
      throw new TypeError("a spring takes a goal, or a start and a goal, but no more keyframes");
    else {
      const keys = values.map((value, at) => ({ time: duration * (at / last), value, easing: ease }));
      this.builder.keys(track, start, keys, 0, flags);
    }
    this.began(channel, start, flags === FILLS || last > 0, flags === FILLS);
  }

  /**
   * Notes from when a port has something to show.
   * @param {Channel} channel
   * @param {number} start
   * @param {boolean} jumps Whether the move may start away from where the property is.
   * @param {boolean} fills
   */
  began({ port }, start, jumps, fills = jumps) {
    this.opensChanged ||= jumps;
    if (!port) return;
    const since = fills ? -Infinity : start;
    if (since > (port.since ?? Infinity)) return;
    port.since = since;
    port.jumps ||= jumps || this.#manner.duration === 0;
  }

  /** @param {unknown} value */
  literal(value) {
    if (!this.#literalIndices.has(value)) this.#literalIndices.set(value, this.literals.push(value) - 1);
    return /** @type {number} */ (this.#literalIndices.get(value));
  }

  /**
   * The colour as premultiplied Oklab, if the text is one.
   * @param {string} text
   */
  color(text) {
    let color = this.#colors.get(text);
    if (color === undefined) this.#colors.set(text, (color = this.builder.color(text)));
    if (color) this.#spellings.set(keyOf(color), text);
    return color;
  }

  /**
   * @param {import("./internal.js").Port["colors"]} form
   * @param {number[]} color Premultiplied Oklab.
   */
  colorAs(form, color) {
    if (form === "linear") return this.builder.rgb(color, true);
    const spelling = this.#spellings.get(keyOf(color));
    if (spelling) return spelling;
    const alpha = color[3];
    if (form === "oklab")
      return `oklab(${color
        .slice(0, 3)
        .map((part) => rounded(alpha > 0 ? part / alpha : 0))
        .join(" ")} / ${rounded(alpha)})`;
    const rgba = this.builder.rgb(color, false);
    const bytes = rgba
      .slice(0, 3)
      .map((part) => Math.round(255 * part))
      .join(", ");
    return rounded(rgba[3]) < 1 ? `rgba(${bytes}, ${rounded(rgba[3])})` : `rgb(${bytes})`;
  }

  /**
   * The name that a target was given or found by, if any.
   * @param {any} target
   * @param {(target: object) => string} [invent] Names an owner that has none.
   * @returns {string | undefined}
   */
  nameOf(target, invent) {
    const known = this.#names.get(target) ?? this.#kindOf(target).name?.(target) ?? invent?.(target);
    if (!Array.isArray(known)) return known;
    const owner = this.nameOf(known[0], invent);
    return owner ? `${owner}.${known[1]}` : known[1];
  }

  /** Names the objects that named targets hold, such as the `position` of a `mesh`. */
  nameMembers() {
    for (const owner of [...this.#names.keys()]) {
      for (const [property, member] of Object.entries(owner)) {
        if (this.#channels.has(member) && !this.#names.has(member))
          this.#names.set(member, [owner, property]);
      }
    }
  }

  /**
   * A target in an error message.
   * @param {any} target
   */
  describe(target, index = -1) {
    const plain = this.#kindOf(target).describe?.(target) ?? "the target";
    return this.nameOf(target) ?? (index < 0 ? plain : `${plain} at index ${index}`);
  }

  /**
   * @param {string} name
   * @param {object[]} targets
   */
  #nameAll(name, targets) {
    targets.forEach((target, index) => {
      if (!this.#names.has(target)) this.#names.set(target, targets.length > 1 ? `${name}[${index}]` : name);
    });
  }

  /** @param {object} target */
  #kindOf(target) {
    for (const kind of this.#host.kinds) if (kind.accepts(target)) return kind;
    throw new TypeError("this is not something that can move");
  }

  /**
   * @param {object} target
   * @param {string} property
   * @param {number} start
   * @param {boolean} [isLoading]
   */
  #channel(target, property, start, isLoading) {
    const kind = this.#kindOf(target);
    if (kind.spell) property = kind.spell(property);
    const newest = this.newestChannel(target);
    for (let known = newest; known; known = known.next) if (known.property === property) return known;
    const occasion = isLoading ? "loading" : this.#isCrowded ? "crowd" : undefined;
    const opened = this.#host.reopen?.(target, property) ?? kind.open(target, property, occasion);
    const channel = new Channel(target, property, opened, newest);
    this.#channels.set(target, channel);
    this.onchannel?.(channel, start);
    return channel;
  }

  /**
   * The object that a property holds, if it moves by its own properties.
   * @param {any} owner
   * @param {string} property
   */
  #inner(owner, property) {
    const inner = this.#kindOf(owner).inner?.(owner, property);
    if (inner && !this.#names.has(inner) && !this.#owns(inner, owner))
      this.#names.set(inner, [owner, property]);
    return inner;
  }

  /**
   * @param {object} outer
   * @param {object} target
   * @returns {boolean}
   */
  #owns(outer, target) {
    const name = this.#names.get(target);
    return outer === target || (Array.isArray(name) && this.#owns(outer, name[0]));
  }

  /**
   * @param {any} target
   * @param {string} path
   * @returns {[any, string]}
   */
  #walk(target, path) {
    const dot = path.indexOf(".");
    const inner = dot > 0 && !(path in target) && this.#inner(target, path.slice(0, dot));
    return inner ? this.#walk(inner, path.slice(dot + 1)) : [target, path];
  }

  /**
   * @param {any} target
   * @param {any} values
   * @param {string[]} properties
   * @param {number} start
   * @param {number} index
   * @param {object} root The target that the script named.
   */
  #moveAll(target, values, properties, start, index, root) {
    const kind = this.#kindOf(target);
    if (kind.takesWhole?.(target, values)) return this.#channel(target, "", start).move(this, start, values);
    for (const path of kind.propertiesOf?.(values) ?? properties) {
      try {
        const given = values[path];
        const value = typeof given === "function" ? given(index, root) : given;
        if (typeof value === "number" && (!kind.inner || typeof target[path] === "number")) {
          this.#channel(target, path, start).move(this, start, value);
          continue;
        }
        const [owner, property] = this.#walk(target, path);
        const inner = this.#inner(owner, property);
        if (!inner) this.#channel(owner, property, start).move(this, start, value);
        else if (this.#kindOf(inner).takesWhole?.(inner, value))
          this.#channel(inner, "", start).move(this, start, value);
        else {
          const members = Array.isArray(value) ? transposed(value) : value;
          demand(isObject(members), "the value", "an object, as the property is", value);
          this.#moveAll(inner, members, Object.keys(members), start, index, root);
        }
      } catch (error) {
        if (MOVE_OPTIONS.includes(path) && error instanceof Error)
          error.message += "; options are the third argument";
        this.#culprit ??= { owner: target, property: path };
        throw error;
      }
    }
  }

  /**
   * @param {any} target
   * @param {any} values
   * @param {number} start
   * @param {number} index
   */
  #follow(target, values, start, index) {
    if ("x" in values || "y" in values) throw new TypeError("x and y are given by the path");
    const turns = values.rotate === "auto";
    for (const property of turns ? ["x", "y", "rotate"] : ["x", "y"]) {
      const coordinate = PATH_PARTS.indexOf(property === "rotate" ? "degrees" : property);
      this.#channel(target, property, start).follow(this, start, coordinate);
    }
    const others = Object.keys(values).filter((property) => !(turns && property === "rotate"));
    this.#moveAll(target, values, others, start, index, target);
  }
}

/**
 * A form or a vector can be iterated too, but is one target.
 * @param {any} given
 * @returns {given is Iterable<unknown>}
 */
function isList(given) {
  if (Array.isArray(given)) return true;
  if (!given[Symbol.iterator] || given.nodeType) return false;
  return given instanceof Set || typeof given.item === "function" || typeof given.next === "function";
}

/**
 * Keyframes of objects, as an object of keyframes.
 * @param {any[]} keys
 */
function transposed(keys) {
  if (keys.length === 0 || !keys.every(isObject)) return undefined;
  return Object.fromEntries(Object.keys(keys[0]).map((name) => [name, keys.map((key) => key[name])]));
}
