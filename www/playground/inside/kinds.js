// Every kind of shape and its properties, as a script knows them. The document's schema declares them.
import schema from "../../../crates/document/schema.json" with { type: "json" };

/**
 * @typedef {object} Property
 * @property {string} type
 * @property {any} [default]
 * @property {boolean} [moves]
 * @property {boolean} [hidden]
 * @property {number} [min]
 * @property {number} [max]
 * @property {string[]} [options]
 * @property {string} [help]
 */

/**
 * @typedef {object} Kind
 * @property {string} help
 * @property {boolean} [flat]
 * @property {boolean} [solid]
 * @property {Record<string, string>} [paint] Its colour, if it is given neither `fill` nor `stroke`.
 * @property {Record<string, Property>} properties
 * @property {string[]} moving The properties that a script can read, set and move.
 * @property {string[]} fixed The options that can only be given when it is made.
 */

/** There is one of each, which the stage holds. */
export const SINGLES = ["view", "camera", "light"];

/** What may be given first, without its name, as in `stage.text("Hello", { y: 100 })`. */
export const SUBJECTS = /** @type {Record<string, string | undefined>} */ ({
  text: "text",
  path: "d",
  polygon: "points",
  group: "children",
  image: "source",
  lens: "frame",
  value: "value",
  tile: "face",
});

/** What other tools call some properties. */
export const FOREIGN = /** @type {Record<string, string>} */ ({
  color: "fill",
  colour: "fill",
  fontSize: "size",
  lineWidth: "strokeWidth",
  strokeWeight: "strokeWidth",
  rotation: "rotate",
  rotateY: "rotate",
  alpha: "opacity",
  zIndex: "order",
});

/** The options that a document does not store as they are given. */
const CONVENIENCES = /** @type {Record<string, string[] | undefined>} */ ({
  polygon: ["sides", "radius"],
  group: ["children"],
});

/** @type {Record<string, Kind>} */
export const KINDS = {};
for (const [name, kind] of /** @type {[string, Kind][]} */ (
  Object.entries(/** @type {any} */ (schema.kinds))
)) {
  const shown = Object.keys(kind.properties).filter((property) => !kind.properties[property].hidden);
  const fixed = shown.filter((property) => !kind.properties[property].moves);
  KINDS[name] = {
    ...kind,
    moving: shown.filter((property) => kind.properties[property].moves),
    fixed: [...fixed, ...(CONVENIENCES[name] ?? []), ...(kind.flat || kind.solid ? ["parent"] : [])],
  };
}

/** @param {string[]} kinds */
const sharedBy = (...kinds) =>
  KINDS[kinds[0]].moving.filter((name) => kinds.every((kind) => KINDS[kind].moving.includes(name)));

/** What every flat shape has, what every outline has besides, and what every solid has. */
export const FLAT = sharedBy("rect", "group", "image", "text");
export const PAINTS = sharedBy("rect", "line").filter((name) => !FLAT.includes(name));
export const SOLID = sharedBy("box", "tile");

/** @param {string} kind */
export const called = (kind) =>
  `${SINGLES.includes(kind) ? "the" : /^[aeiou]/.test(kind) ? "an" : "a"} ${kind}`;

/** @param {string} name */
export const cannotChange = (name) => new TypeError(`${name} cannot change once a shape has been made`);

/**
 * @param {string} kind
 * @param {string} name
 */
export function unknownProperty(kind, name) {
  const taken = [...KINDS[kind].moving, ...KINDS[kind].fixed];
  const advice = taken.includes(FOREIGN[name]) ? `Use ${FOREIGN[name]}` : `It has ${taken.join(", ")}`;
  return new TypeError(`${called(kind)} has no property ${JSON.stringify(name)}. ${advice}`);
}
