// Finds the targets that a script asks for, and the objects inside them, and knows what each is called.
import { demand, isObject, spelled } from "./checks.js";

export class Targets {
  /** @type {Map<object, string | [object, string]>} A name, or an owner and its property. */
  #names = new Map();
  #host;

  /** @param {Omit<import("./internal.js").Host, "builder">} host */
  constructor(host) {
    this.#host = host;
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

  /** @param {object} target */
  kindOf(target) {
    for (const kind of this.#host.kinds) if (kind.accepts(target)) return kind;
    throw new TypeError("this is not something that can move");
  }

  /**
   * The object that a property holds, if it moves by its own properties.
   * @param {any} owner
   * @param {string} property
   */
  inner(owner, property) {
    const inner = this.kindOf(owner).inner?.(owner, property);
    if (inner && !this.#names.has(inner) && !this.#owns(inner, owner))
      this.#names.set(inner, [owner, property]);
    return inner;
  }

  /**
   * The owner and the property at the end of a path such as `position.x`.
   * @param {any} target
   * @param {string} path
   * @returns {[any, string]}
   */
  walk(target, path) {
    const dot = path.indexOf(".");
    const inner = dot > 0 && !(path in target) && this.inner(target, path.slice(0, dot));
    return inner ? this.walk(inner, path.slice(dot + 1)) : [target, path];
  }

  /**
   * The name that a target was given or found by, if any.
   * @param {any} target
   * @param {(target: object) => string} [invent] Names an owner that has none.
   * @returns {string | undefined}
   */
  nameOf(target, invent) {
    const known = this.#names.get(target) ?? this.kindOf(target).name?.(target) ?? invent?.(target);
    if (!Array.isArray(known)) return known;
    const owner = this.nameOf(known[0], invent);
    return owner ? `${owner}.${known[1]}` : known[1];
  }

  /**
   * Names the objects that named targets hold, such as the `position` of a `mesh`.
   * @param {{ has(target: object): boolean }} moving The only objects that need a name.
   */
  nameMembers(moving) {
    for (const owner of [...this.#names.keys()]) {
      for (const [property, member] of Object.entries(owner)) {
        if (moving.has(member) && !this.#names.has(member)) this.#names.set(member, [owner, property]);
      }
    }
  }

  /**
   * A target in an error message.
   * @param {any} target
   */
  describe(target, index = -1) {
    const plain = this.kindOf(target).describe?.(target) ?? "the target";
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

  /**
   * @param {object} outer
   * @param {object} target
   * @returns {boolean}
   */
  #owns(outer, target) {
    const name = this.#names.get(target);
    return outer === target || (Array.isArray(name) && this.#owns(outer, name[0]));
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
