// The moving properties of one score: turns each call on the stage into the builder's moves.
import { Channel } from "./channel.js";
import { demand, isObject, located, seconds, spelled } from "./checks.js";
import { FILLS, PATH_PARTS, RELATIVE } from "./codes.js";
import { ObjectTable } from "./table.js";
import { keyCountOf, keysOf, mismatch } from "./keyframes.js";
import { LinkedTurns } from "./linked-turns.js";
import { Literals } from "./literals.js";
import { isPlain } from "./objects.js";
import { MOVE_OPTIONS } from "./options.js";
import { callOf } from "./save.js";
import { Targets } from "./targets.js";
import { toTicks } from "./time.js";

/** @typedef {import("./internal.js").Timing} Timing */

/** Past this many moving numbers, targets are handled in ways that are quicker for each. */
const MANY_NUMBERS = 1000;

export class Cast {
  /** @type {Map<object, Channel | number>} Each target's newest channel, or its place in a table's numbers. */
  #channels = new Map();
  /** @type {(Channel | ObjectTable)[]} Those that have tracks, in the order of their first. */
  moved = [];
  /** How many numbers a frame has. */
  width = 0;
  /** Whether the frame at the start may differ from what the targets show already. */
  opensChanged = false;
  /** @type {((channel: Channel, start: number) => void) | undefined} Told of each new channel. */
  onchannel;
  /** @type {import("./internal.js").MoveSettings} */
  #settings = { duration: 0, ease: "linear", passes: 1 };
  /** @type {ObjectTable[]} */
  #tables = [];
  /** @type {ObjectTable | undefined} One that the builder has yet to get. */
  #gathering;
  /** Whether the latest call has made keyframes. */
  #hasKeys = false;
  #host;

  /** @param {import("./internal.js").Host} host */
  constructor(host) {
    this.#host = host;
    this.builder = host.builder;
    this.targets = new Targets(host);
    this.literals = new Literals(host.builder);
    this.turns = new LinkedTurns(this);
  }

  /** Lets the host undo what reading its targets took, and tidy up after moves that have ended. */
  settle() {
    this.#host.settle?.();
  }

  /** @type {(target: object, property: string) => boolean} */
  moves(target, property) {
    let channel = this.newestChannel(target);
    while (channel && channel.property !== property) channel = channel.next;
    return channel !== undefined && channel.track >= 0;
  }

  /**
   * Adds the moves of one call. If it throws, some may have been added.
   * @param {unknown} given The targets.
   * @param {any} values
   * @param {() => Timing} readTiming
   * @param {number} now
   * @param {number} firstIndex What functions are told of the first target, when a list is played in parts.
   */
  play(given, values, readTiming, now, firstIndex = 0) {
    const targets = this.targets.find(given);
    let target = targets[0];
    try {
      this.#closeTable();
      demand(
        isObject(values) && !Array.isArray(values),
        "the values",
        "an object, such as { x: 100 }",
        values,
      );
      const timing = readTiming();
      const { settings, delay, stagger } = timing;
      this.builder.configure((this.#settings = settings));
      if (settings.duration === 0) this.opensChanged = true;
      const properties = Object.keys(values);
      if (targets.length > 1) this.targets.kindOf(target).prepare?.(targets, properties);
      // A sandbox's builder takes no tables, and `animate` follows each channel.
      const gathers =
        !settings.spring &&
        !settings.times &&
        !values.isEuler &&
        "addTable" in this.builder &&
        !this.onchannel;
      const gather =
        gathers && targets.length * properties.length > MANY_NUMBERS
          ? this.#gatherer(values, properties, targets.length)
          : undefined;
      this.#hasKeys = false;
      for (let place = 0; place < targets.length; place++) {
        target = targets[place];
        const index = firstIndex + place;
        const wait = typeof delay === "number" ? delay : seconds("delay", delay(index, target));
        const start = now + toTicks(wait + stagger(place, targets.length));
        if (settings.path !== undefined) this.#follow(target, values, start, index);
        else if (gather && isPlain(target)) gather(target, start, index);
        else this.#moveAll(target, values, properties, start, index, target);
      }
      this.#closeTable();
      if (target && !this.#hasKeys && (keyCountOf(settings) ?? 0) > 2)
        throw mismatch(settings, "no value has so many");
      return timing;
    } catch (error) {
      for (const member of this.#gathering?.targets ?? []) this.#channels.delete(member);
      this.#gathering = undefined;
      const { owner = target, property = isObject(values) ? Object.keys(values).join(", ") : "" } =
        this.#culprit ?? {};
      this.#culprit = undefined;
      const place = owner
        ? this.targets.describe(owner, targets.length > 1 ? targets.indexOf(target) : -1)
        : spelled(given);
      throw located(`cannot move ${property && `${property} of `}${place}`, error);
    } finally {
      this.settle();
    }
  }

  /**
   * @param {object} target
   * @returns {Channel | undefined}
   */
  newestChannel(target) {
    this.#closeTable();
    const known = this.#channels.get(target);
    if (typeof known !== "number") return known;
    const table = callOf(this.#tables, known);
    const newest = /** @type {Channel} */ (table.channelsOf((known - table.at) / table.keys.length).pop());
    this.#channels.set(target, newest);
    return newest;
  }

  /** Names the moving objects that named targets hold. */
  nameMembers() {
    this.targets.nameMembers(this.#channels);
  }

  /**
   * Gives a function that moves a plain object as a row of a table if it can, and otherwise on its own.
   * @param {any} values
   * @param {string[]} keys
   * @param {number} count The most targets that will come.
   * @returns {(target: object, start: number, index: number) => void}
   */
  #gatherer(values, keys, count) {
    const given = keys.map((key) => values[key]);
    const goals = [...given];
    let latest = new ObjectTable(keys, 0, new Float64Array(count * (1 + 2 * keys.length)));
    return (target, start, index) => {
      for (let at = 0; at < given.length; at++)
        if (typeof given[at] === "function") goals[at] = given[at](index, target);
      // The first is moved on its own, with every check, and the others are taken to be like it.
      if (index > 0 && !this.#channels.has(target)) {
        latest = this.#gathering ??= new ObjectTable(keys, this.width, latest.rows.subarray(latest.used));
        const place = latest.end;
        if (latest.admit(target, start, goals)) return void this.#channels.set(target, place);
      }
      const own = Object.fromEntries(keys.map((key, at) => [key, goals[at]]));
      this.#moveAll(target, own, keys, start, index, target);
    };
  }

  #closeTable() {
    const table = this.#gathering;
    if (table && table.end > table.at) {
      table.track = this.builder.addTable(table.rows.subarray(0, table.used), table.keys.length);
      this.width = table.end;
      this.#tables.push(table);
      this.moved.push(table);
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
    const [target] = this.targets.find(given);
    demand(typeof name === "string", "a property's name", "text", name);
    if (!target) throw new TypeError(`cannot read ${name} of ${spelled(given)}: there is no such target`);
    try {
      return this.channelAt(target, name).read(this, ticks);
    } catch (error) {
      throw located(`cannot read ${name} of ${this.targets.describe(target)}`, error);
    } finally {
      this.settle();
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
    const [owner, property] = this.targets.walk(target, path);
    const inner = this.targets.inner(owner, property);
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
    const { spring, times } = this.#settings;
    const last = values.length - 1;
    // A goal or a pair beside longer keyframes takes the whole duration.
    if (last < 2 && times?.length !== 2)
      this.builder.move(track, start, last ? values[0] : null, values[last], flags);
    else if (spring)
      throw new TypeError("a spring takes a goal, or a start and a goal, but no more keyframes");
    else {
      if (last === 0) {
        const from = this.builder.value(track, start);
        values = [from, flags === RELATIVE ? from[0] + Number(values[0]) : values[0]];
      }
      this.builder.keys(track, start, keysOf(this.#settings, values), 0, flags);
      this.#hasKeys = true;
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
    port.jumps ||= jumps || this.#settings.duration === 0;
  }

  /**
   * @param {object} target
   * @param {string} property
   * @param {number} start
   * @param {boolean} [isLoading]
   */
  #channel(target, property, start, isLoading) {
    const kind = this.targets.kindOf(target);
    if (kind.spell) property = kind.spell(property);
    const newest = this.newestChannel(target);
    for (let known = newest; known; known = known.next) if (known.property === property) return known;
    const occasion = isLoading ? "loading" : undefined;
    const opened = this.#host.reopen?.(target, property) ?? kind.open(target, property, occasion);
    const channel = new Channel(target, property, opened, newest);
    this.#channels.set(target, channel);
    this.onchannel?.(channel, start);
    return channel;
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
    const kind = this.targets.kindOf(target);
    if (kind.takesWhole?.(target, values)) return this.#channel(target, "", start).move(this, start, values);
    const own = /** @type {any} */ (kind.membersOf?.(target, values, this));
    for (const path of own ? Object.keys(own) : properties) {
      try {
        const given = (own ?? values)[path];
        const value = typeof given === "function" ? given(index, root) : given;
        if (typeof value === "number" && (!kind.inner || typeof target[path] === "number")) {
          this.#channel(target, path, start).move(this, start, value);
          continue;
        }
        const [owner, property] = this.targets.walk(target, path);
        const inner = this.targets.inner(owner, property);
        if (!inner) this.#channel(owner, property, start).move(this, start, value);
        else if (this.targets.kindOf(inner).takesWhole?.(inner, value))
          this.#channel(inner, "", start).move(this, start, value);
        else {
          const plain = (/** @type {any} */ key) =>
            this.targets.kindOf(inner).membersOf?.(inner, key, this) ?? key;
          const members = Array.isArray(value) ? transposed(value.map(plain)) : plain(value);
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
 * Keyframes of objects, as an object of keyframes.
 * @param {any[]} keys
 */
function transposed(keys) {
  if (keys.length === 0 || !keys.every(isObject)) return undefined;
  return Object.fromEntries(Object.keys(keys[0]).map((name) => [name, keys.map((key) => key[name])]));
}
