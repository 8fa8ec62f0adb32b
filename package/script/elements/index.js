// HTML and SVG elements as targets.
import { objects } from "../objects.js";
import { attributePort, drawPort } from "./attribute.js";
import { POSE_UNITS, posePort } from "./pose.js";
import { stylePort } from "./style.js";

/** CSS properties too, but the attribute works in every browser, and on every shape. */
const GEOMETRY = ["cx", "cy", "r", "rx", "ry", "width", "height", "d", "offset"];
const SVG = "http://www.w3.org/2000/svg";

/** @type {WeakMap<Element, { attributesOf: Element }>} What `attr` stands for. */
const attributeSets = new WeakMap();

/** @type {import("../internal.js").Kind} */
export const elements = {
  accepts: (target) => target.nodeType === 1,

  name: ({ id }) => (id && typeof id === "string" ? `#${CSS.escape(id)}` : undefined),

  describe: ({ localName, classList }) =>
    `<${localName}${classList.length > 0 ? ` class="${classList}"` : ""}>`,

  inner(element, property) {
    if (property !== "attr") return undefined;
    if (!attributeSets.has(element)) attributeSets.set(element, { attributesOf: element });
    return attributeSets.get(element);
  },

  spell: (property) =>
    property.startsWith("--") ? property : property.replace(/-[a-z]/g, (pair) => pair[1].toUpperCase()),

  open(element, property, occasion) {
    if (Object.hasOwn(POSE_UNITS, property)) return posePort(element, property, occasion === "many");
    if (property === "draw") return drawPort(element);
    const isSvg = element.namespaceURI === SVG;
    const isGeometry =
      isSvg && GEOMETRY.includes(property) && (element.ownerSVGElement || element.hasAttribute(property));
    const name = property.startsWith("--")
      ? property
      : property.replace(/^webkit|[A-Z]/g, (part) => `-${part.toLowerCase()}`);
    if (!isGeometry && CSS.supports(name, "initial")) return stylePort(element, property, name);
    if (isSvg && (element.hasAttribute(property) || element[property]?.baseVal !== undefined))
      return attributePort(element, property);
    if (typeof element[property] === "number") return objects.open(element, property, occasion);
    throw new TypeError(`it is not a CSS property${isSvg ? " or an attribute of this element" : ""}`);
  },
};

/** @type {import("../internal.js").Kind} */
export const attributes = {
  accepts: (target) => target.attributesOf !== undefined,
  open: (target, name) => attributePort(target.attributesOf, name),
};
