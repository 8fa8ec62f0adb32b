// Shifts, turns, scales and skews, against the same functions in a `transform`.
import { boxOf, drawing, equal, linear, moved, near, put, shownAt, styleOf } from "./page.js";

const CSS = `.parent { perspective: 500px } p { margin: 100px }
  i { position: absolute; right: 0; width: 1px; height: 1px } i + i { left: 0; bottom: 0 }`;
const CARD = '<p class="box" style="STYLE"><i></i><i></i></p>';

/** Two corners and the bounds tell a turn from its mirror image. */
const placeOf = (card) => [card, ...card.children].map(boxOf);

async function agrees(own, values, wanted, time = 1) {
  put(CARD.replace("STYLE", own) + CARD.replace("STYLE", wanted), CSS);
  const [ours, theirs] = document.querySelectorAll("p");
  await moved(ours, values, time);
  near(placeOf(ours), placeOf(theirs), 0.05, JSON.stringify([own, values]));
  return ours;
}

export default {
  async "each part of a pose is the function of the same name"() {
    const parts = [
      ["x", "50%", "translateX(50%)"],
      ["y", "2em", "translateY(2em)"],
      ["z", 100, "translateZ(100px)"],
      ["rotate", "0.1turn", "rotate(36deg)"],
      ["rotateX", 50, "rotateX(50deg)"],
      ["rotateY", "1rad", "rotateY(1rad)"],
      ["scale", "150%", "scale(1.5)"],
      ["scaleX", -2, "scaleX(-2)"],
      ["scaleY", 0.5, "scaleY(0.5)"],
      ["skewX", 20, "skewX(20deg)"],
      ["skewY", -10, "skewY(-10deg)"],
    ];
    for (const [name, value, wanted] of parts) {
      const element = await agrees("", { [name]: value }, `transform: ${wanted}`);
      equal(styleOf(element, "transform") !== "none", name.startsWith("skew"), name);
    }
  },

  async "the parts apply in one order, however they are written, and after the element's own transform"() {
    const values = {
      x: 10,
      y: -20,
      z: 30,
      rotate: 200,
      rotateY: "0.1turn",
      rotateX: -40,
      scaleX: 2,
      skewX: 9,
      skewY: 5,
    };
    const rest = "rotate(200deg) rotateY(36deg) rotateX(-40deg) scaleX(2) skew(9deg, 5deg)";
    for (const own of ["", "translate(-50%, 5px) rotate(30deg)"]) {
      for (const entries of [Object.entries(values), Object.entries(values).reverse()]) {
        const wanted = `transform: translate3d(10px, -20px, 30px) ${own} ${rest}`;
        await agrees(`transform: ${own}`, Object.fromEntries(entries), wanted);
      }
    }
  },

  async "a turn starts from the element's own rotate, about any axis"() {
    await agrees("rotate: y 180deg", { rotate: 0 }, "rotate: y 135deg", 0.25);
    await agrees("rotate: y 180deg", { rotateY: 0 }, "rotate: y 135deg", 0.25);
    await agrees("rotate: y 60deg", { rotate: "+=30" }, "transform: rotate(30deg) rotateY(60deg)");
    await agrees("rotate: 1 2 3 70deg", { rotateX: "+=0", z: 0 }, "rotate: 1 2 3 70deg", 0.5);
    await agrees(
      "rotate: 720deg; translate: 0 0 40px",
      { rotate: 0, z: 0 },
      "rotate: 90deg; translate: 0 0 5px",
      0.875,
    );
  },

  async "a variable stands for its value"() {
    const own = "--s: 3; --a: 60deg; --x: 40px";
    const values = { scale: "var(--s)", rotate: "var(--a)", rotateY: "calc(var(--a) / 2)", x: "var(--x)" };
    await agrees(own, values, "transform: translateX(20px) rotate(30deg) rotateY(15deg) scale(2)", 0.5);
  },

  async "a shape's origin and percentages refer to its own box"() {
    for (const [own, left] of [
      ["", 50],
      ['transform="translate(10 0)"', 60],
    ]) {
      const markup = `<rect id="it" x="50" y="100" width="40" height="40" ${own}/>`;
      const bar = drawing(markup);
      const before = document.body.getHTML();
      const show = await shownAt(1, (stage) => {
        stage.set(bar, { transformOrigin: "0% 100%" });
        stage.to(bar, { scaleY: 0.5 }, linear());
      });
      near(boxOf(bar), [left, 120, 40, 20], 0.02, own);
      show.revert();
      equal(document.body.getHTML(), before);
      await moved(bar, { x: "100%", y: "calc(50% + 2px)" }, 1);
      near(boxOf(bar), [left + 40, 122, 40, 40], 0.02, own);
      await moved(drawing(markup), { scale: [2, 2], transformOrigin: ["left top", "40px bottom"] }, 0.25);
      near(boxOf(document.querySelector("#it")), [left - 10, 90, 80, 80], 0.02, own);
    }
  },

  async "a shape keeps an origin that the style sheet gives it"() {
    const hand = drawing(
      '<rect id="it" x="200" y="195" width="100" height="10"/>',
      "rect { transform-origin: center }",
    );
    await moved(hand, { rotate: 90, x: "10%" }, 1);
    near(boxOf(hand), [205, 200, 10, 100]);
  },
};
