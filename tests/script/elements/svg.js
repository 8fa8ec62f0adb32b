// Attributes, morphs and strokes that are drawn.
import { drawing, equal, linear, moved, near, numbersIn, shownAt, styleOf } from "./page.js";

/** By the shoelace formula, over points along the outline. */
function areaOf(shape) {
  const length = shape.getTotalLength();
  const points = Array.from({ length: 400 }, (_, at) => shape.getPointAtLength((length * at) / 400));
  const sweeps = points.map(({ x, y }, at) => points.at(at - 1).x * y - x * points.at(at - 1).y);
  return Math.abs(sweeps.reduce((sum, sweep) => sum + sweep) / 2);
}

/** The stretches of the row at y = 30 that have ink, from a picture of the drawing. */
async function inkOf(shape) {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(shape.ownerSVGElement))}`;
  await image.decode();
  const context = Object.assign(document.createElement("canvas"), { width: 400 }).getContext("2d");
  context.drawImage(image, 0, 0);
  const { data } = context.getImageData(0, 30, 400, 1);
  const isInk = (x) => data[4 * x + 3] > 127;
  return Array.from({ length: 401 }, (_, x) => x).filter((x) => isInk(x) !== isInk(x - 1));
}

const line = (attributes) =>
  drawing(`<path id="it" fill="none" stroke="red" stroke-width="4" ${attributes}/>`);

export default {
  async "an outline is paired by where it lies, not by its direction or its first corner"() {
    for (const d of ["M0 0V100H100V0Z", "M100 100H0V0H100Z"]) {
      const path = drawing('<path id="it" d="M0 0H100V100H0Z"/>');
      await moved(path, { d });
      near(areaOf(path), 10_000, 10, d);
    }
  },

  async "points morph to any number of corners, and end as they were given"() {
    const polygon = drawing('<polygon id="it" points="0,0 100,0 0,100"/><polyline points="0,0 100,0"/>');
    const show = await moved(polygon, { points: "0,0 100,0 100,100 0,100" });
    near(areaOf(polygon), 7500, 1500);
    show.seek(1);
    equal(polygon.getAttribute("points"), "0,0 100,0 100,100 0,100");
    await moved("polyline", { points: "0,0 50,40 100,0" });
    near(polygon.nextSibling.getAttribute("points"), [0, 0, 50, 20, 100, 0]);
  },

  async "a transform attribute moves from none, and between any two lists"() {
    for (const [own, goal, wanted] of [
      ["", "translate(0 100)", [1, 0, 0, 1, 0, 25]],
      ['transform="translate(40)"', "translate(0,8) scale(5)", [2, 0, 0, 2, 30, 2]],
      ['transform="scale(5)"', "rotate(360 0 0)", [0, 4, -4, 0, 0, 0]],
    ]) {
      const group = drawing(`<g id="it" ${own}><rect width="1" height="1"/></g>`);
      await moved(group, { attr: { transform: goal } }, 0.25);
      const { a, b, c, d, e, f } = group.getCTM();
      near([a, b, c, d, e, f], wanted, 1e-4, goal);
    }
  },

  async "stops, filter primitives and lights move by their attributes"() {
    drawing(`<linearGradient><stop offset="20%"/></linearGradient><filter><feDisplacementMap scale="10"/>
      <feGaussianBlur/><feTurbulence baseFrequency="0.00002 0.1"/><feOffset/><feColorMatrix type="saturate" values="1"/>
      <feDiffuseLighting><fePointLight x="4"/></feDiffuseLighting></filter>`);
    for (const [selector, name, goal, wanted] of [
      ["stop", "offset", 1, 0.4],
      ["feDisplacementMap", "scale", 50, 20],
      ["feGaussianBlur", "stdDeviation", 8, 2],
      ["feTurbulence", "baseFrequency", "0.00001 0.5", [0.0000175, 0.2]],
      ["feTurbulence", "numOctaves", 6, 2],
      ["feOffset", "dx", -4, -1],
      ["feColorMatrix", "values", 0, 0.75],
      ["fePointLight", "x", 8, 5],
    ]) {
      const element = document.querySelector(selector);
      await moved(element, { [name]: goal }, 0.25);
      near(element.getAttribute(name), wanted, 1e-9, name);
      equal(element.getAttribute("style"), null);
    }
  },

  async "an attribute starts from its default, and may change its unit"() {
    const shape = drawing('<line id="it" x2="50%" stroke="red"/>');
    await moved(shape, { x1: "25%", x2: 100, attr: { opacity: 0, "stroke-width": 5 } });
    near([shape.x1.baseVal.value, shape.x2.baseVal.value], [50, 150]);
    near([styleOf(shape, "opacity"), styleOf(shape, "stroke-width")], [0.5, 3]);
    await moved("svg", { viewBox: ["0 0 400 400", "-100 0 200 200"] });
    equal(shape.parentNode.getAttribute("viewBox"), "-50 0 300 300");
  },

  async "draw shows that share of the ink of any stroke"() {
    for (const [attributes, wanted] of [
      ['d="M0 30h200"', [0, 100]],
      ['d="M0 30h200" pathLength="1"', [0, 100]],
      ['d="M0 30h100M200 30h100"', [0, 50, 200, 250]],
      ['d="M0 30h20m80 0H280"', [0, 20, 100, 180]],
      ['d="M0 15h100" transform="scale(2)" vector-effect="non-scaling-stroke"', [0, 100]],
      ['d="M0 30h200" stroke-dasharray="30 10"', [0, 30, 40, 70, 80, 100]],
      ['d="M0 30h200" stroke-dasharray="30" stroke-dashoffset="-10"', [10, 40, 70, 100]],
      ['d="M0 30h200" stroke-dasharray="200" stroke-dashoffset="200"', [0, 100]],
    ]) {
      const shape = line(attributes);
      await moved(shape, { draw: [0, 1] });
      near(await inkOf(shape), wanted, 1, attributes);
    }
  },

  async "a stroke shows from drawFrom to draw"() {
    for (const [attributes, values, wanted] of [
      ['d="M0 30h200"', { drawFrom: 0.5 }, [50, 200]],
      ['d="M0 30h200"', { drawFrom: "50%", draw: "50%" }, [50, 150]],
      ['d="M0 30h200" stroke-linecap="round"', { drawFrom: 1, draw: 0 }, []],
      ['d="M0 30h200"', { drawFrom: [-0.75, 1], draw: [0, 2.5] }, [25, 200]],
      ['d="M0 30h100M200 30h100"', { drawFrom: 0.5, draw: 0.5 }, [25, 75, 225, 275]],
      ['d="M0 30h200" stroke-dasharray="30 10"', { drawFrom: 0.5, draw: 0.3 }, [50, 70, 80, 110, 120, 130]],
    ]) {
      const shape = line(attributes);
      const show = await moved(shape, values);
      near(await inkOf(shape), wanted, 1, JSON.stringify([attributes, values]));
      show.revert();
      equal(shape.getAttribute("style"), null);
    }
  },

  async "a stroke is blank at 0, and at 1 is as the style sheet has it"() {
    const shape = line('d="M10 30h100M200 30h50" stroke-linecap="round" stroke-dasharray="0 20"');
    const whole = await inkOf(shape);
    const show = await moved(shape, { draw: [0, 1] }, 0);
    equal(await inkOf(shape), []);
    show.seek(1);
    equal([await inkOf(shape), shape.getAttribute("style")], [whole, null]);
  },

  async "draw starts from a line that its own dashes hide, and follows a morph"() {
    const hidden = line('d="M0 30h200" stroke-dasharray="200" stroke-dashoffset="200"');
    const show = await moved(hidden, { draw: 1 }, 0.25);
    near(await inkOf(hidden), [0, 50], 1);
    show.seek(1);
    near(await inkOf(hidden), [0, 200], 1);
    const shape = line('d="M0 30h100"');
    await shownAt(1, (stage) => stage.to(shape, { draw: [0, 0.5], d: "M0 30h300" }, linear()));
    near(numbersIn(shape.style.strokeDasharray)[0], 150);
  },
};
