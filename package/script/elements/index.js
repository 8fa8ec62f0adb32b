// HTML and SVG elements as targets.
import { objects } from "../objects.js";
import { animatedValue, attributePort } from "./attribute.js";
import { drawPort } from "./draw.js";
import { PARTS } from "./pose.js";
import { originPort, posePort, withoutTilt } from "./pose-ports.js";
import { propertyPort } from "./property.js";
import { endReading, laidOutStyleOf, styleOf } from "./reading.js";
import { isStyled } from "./rules.js";
import { LAID_OUT, measureAutos, stylePort } from "./style.js";
import { cssName } from "./syntax.js";
import { tidyNow } from "./tidying.js";

/** CSS properties too, but the attribute works in every browser, and on every shape. */
const GEOMETRY = ["cx", "cy", "r", "rx", "ry", "width", "height"];
const SVG = "http://www.w3.org/2000/svg";
/** @type {Record<string, string | undefined>} What other libraries call the parts of a pose. */
const FOREIGN = {
  translateX: "x",
  translateY: "y",
  translateZ: "z",
  rotation: "rotate",
  rotateZ: "rotate",
  rotationX: "rotateX",
  rotationY: "rotateY",
  skew: "skewX",
};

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

  membersOf: withoutTilt,

  // All are attached and revealed before any is measured, so that one layout serves them all.
  prepare(targets, properties) {
    const arrange = properties.some((property) => LAID_OUT.test(cssName(property)))
      ? laidOutStyleOf
      : styleOf;
    for (const target of targets) if (target.nodeType === 1) arrange(target);
  },

  open(element, property) {
    const isSvg = element.namespaceURI === SVG;
    if (isSvg && prefersAttribute(element, property)) return attributePort(element, property);
    if (PARTS.includes(property)) return posePort(element, property);
    if (property === "draw" || property === "drawFrom") return drawPort(element, property);
    const origin = property === "transformOrigin" && element.ownerSVGElement && originPort(element);
    if (origin) return origin;
    const name = cssName(property);
    if (CSS.supports(name, "initial")) return stylePort(element, name);
    if (
      isSvg &&
      (element.hasAttribute(property) ||
        animatedValue(element, property) ||
        element[property]?.numberOfItems >= 0)
    )
      return attributePort(element, property);
    if (typeof element[property] === "number") return propertyPort(element, property);
    const advice = Object.hasOwn(FOREIGN, property) ? `; it is called ${FOREIGN[property]} here` : "";
    throw new TypeError(
      `it is not a CSS property${isSvg ? " or an attribute of this element" : ""}${advice}`,
    );
  },
};

/**
 * Whether a name that is also a style's means an SVG element's attribute.
 * @param {any} element
 * @param {string} property
 */
function prefersAttribute(element, property) {
  if (GEOMETRY.includes(property)) {
    styleOf(element);
    return (element.ownerSVGElement || element.hasAttribute(property)) && !isStyled(element, property);
  }
  if (property === "d") return true;
  // Filter primitives, lights, stops and spans of text cannot be transformed.
  const isPlaceable = element.getBBox && !["tspan", "textPath"].includes(element.localName);
  return !isPlaceable && animatedValue(element, property) !== undefined;
}

/** @type {import("../internal.js").Kind} */
export const attributes = {
  accepts: (target) => target.attributesOf !== undefined,
  open: (target, name) => attributePort(target.attributesOf, name),
};

/** @type {Record<string, string | undefined>} Assigning to these would replace them, and scroll nothing. */
const WINDOW_SCROLLS = { scrollX: "scrollLeft", scrollY: "scrollTop" };

/** @type {import("../internal.js").Kind} */
export const windows = {
  ...objects,
  accepts: (target) => target.window === target,
  open(window, property, occasion) {
    const own = WINDOW_SCROLLS[property];
    return own
      ? propertyPort(window.document.scrollingElement, own)
      : objects.open(window, property, occasion);
  },
};

/** Ends what reading elements has arranged, and tidies up after the moves that have ended. */
export function settleElements() {
  measureAutos();
  endReading();
  tidyNow();
}
