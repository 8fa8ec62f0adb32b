// Each way of writing a value.
import { boxOf, bytesOf, equal, linear, moved, near, put, record, shownAt, styleOf } from "./page.js";

const box = (style = "", css = "") => put(`<p id="it" class="box" style="margin: 0; ${style}"></p>`, css);

/** The middle of two colours, as CSS has it. */
const middleOf = (from, to) => bytesOf(`color-mix(in oklab, ${from}, ${to})`);

export default {
  async "a value may be added to, taken from or multiplied, in any unit"() {
    for (const [goal, wanted] of [
      ["+=20", 130],
      ["-=25%", 70],
      ["+=-2em", 110],
      ["*=3", 240],
      ["*=-1e-1", 54],
      [[null, "*=2", "-=200"], 240],
      [[40, null], 80],
    ]) {
      const element = box("font-size: 10px; left: 30%");
      await moved(element, { left: goal });
      near(boxOf(element)[0], wanted, 0.02, goal);
    }
  },

  async "each length mixes with each other, and each angle"() {
    const element = box("font-size: 10px; left: 0");
    const placed = (left) => ((element.style.left = left), boxOf(element)[0]);
    const lengths = "px % em rem ex ch lh vw vh vmin vmax cqw cm mm in pt pc"
      .split(" ")
      .map((unit) => `3${unit}`);
    const pixels = lengths.map(placed);
    for (const [first, from] of lengths.entries()) {
      placed(from);
      const show = await record(async (stage) => {
        for (const to of lengths) await stage.to(element, { left: [from, to] }, linear());
      });
      lengths.forEach((to, second) => {
        show.seek(second + 0.5);
        near(boxOf(element)[0], (pixels[first] + pixels[second]) / 2, 0.05, `${from} to ${to}`);
      });
      show.revert();
    }
    const angles = { "90deg": 90, "0.5turn": 180, "1rad": 180 / Math.PI, "300grad": 270 };
    for (const from in angles) {
      for (const to in angles) {
        const show = await moved(element, { rotate: [from, to] });
        near(styleOf(element, "rotate"), (angles[from] + angles[to]) / 2, 0.01, `${from} to ${to}`);
        show.revert();
      }
    }
  },

  async "each way of writing a colour mixes in Oklab, and ends as it was written"() {
    const own = "--blue: #00f; --rgb: 0, 0, 255; color: blue; background-color: black";
    const colors = [
      "#f80",
      "#f808",
      "#ff8800",
      "#ff880080",
      "rgb(255 136 0)",
      "rgba(255, 136, 0, .5)",
      "rgb(100% 50% 0% / 50%)",
      "hsl(30, 100%, 50%)",
      "hsla(0.1turn 80% 50% / 0.5)",
      "hwb(30 10% 10%)",
      "lab(60 30 40)",
      "lch(60 40 60)",
      "oklab(0.7 0.1 0.1)",
      "oklch(70% 0.1 60)",
      "color(display-p3 0.8 0.5 0.2)",
      "color(rec2020 0.6 0.5 0.3)",
      "Teal",
      "transparent",
      "color-mix(in srgb, red 25%, blue)",
      "color-mix(in oklch longer hue, #a66, #66a)",
    ].map((color) => [color, color]);
    const ofThePage = [
      "var(--blue)",
      "var(--none, blue)",
      "rgb(var(--rgb))",
      "currentcolor",
      "light-dark(blue, red)",
      "rgb(from red b g r)",
      "color-mix(in srgb, var(--blue), currentcolor)",
    ].map((color) => [color, "blue"]);
    for (const [color, plain] of [...colors, ...ofThePage]) {
      const element = box(own);
      const show = await moved(element, { backgroundColor: color });
      near(bytesOf(styleOf(element, "background-color")), middleOf("black", plain), 2, color);
      show.seek(1);
      equal(
        element.style.backgroundColor,
        Object.assign(new Image().style, { backgroundColor: color }).backgroundColor,
      );
    }
  },

  async "a colour's spelling belongs to its own element"() {
    put('<p style="--ink: red"></p><p></p>');
    const [first, second] = document.querySelectorAll("p");
    await moved([second, first], { color: (index) => ["red", "var(--ink)"][index] }, 1);
    equal([first.style.color, second.style.color], ["var(--ink)", "red"]);
  },

  async "a custom property moves, whether it is set, unset or registered"() {
    const css = '@property --count { syntax: "<integer>"; inherits: false; initial-value: 0 }';
    for (const [name, own, goal, wanted] of [
      ["--p", "", 1, "0.25"],
      ["--p", "", "80%", "20%"],
      ["--p", "--p: 2", "42px", "12px"],
      ["--p", "--p: 4em", "+=4", "5em"],
      ["--p", "--p: 0 8px", "4px 0", "1px 6px"],
      ["--count", "", 11, "3"],
    ]) {
      const element = box(own, css);
      await moved(element, { [name]: goal }, 0.25);
      equal(styleOf(element, name), wanted, goal);
    }
    const element = box("--ink: black; --paper: white");
    await moved(element, { "--ink": "var(--paper)" });
    near(bytesOf(styleOf(element, "--ink")), middleOf("black", "white"), 1);
  },

  async "at either end, a mix is the value as it was written"() {
    const element = box();
    const ends = ["rotate(0deg)", "rotate(400deg) translateX(50%)"];
    const show = await moved(element, { transform: ends });
    for (const time of [1, 0]) {
      show.seek(time);
      equal([element.style.transform, document.getAnimations().length], [ends[time], 0]);
    }
  },

  async "a shorthand moves from parts that it cannot spell"() {
    const element = box("", "p { border: 4px solid red; border-top-width: 20px }");
    const show = await moved(element, { border: "12px solid red" });
    for (const [time, wanted] of [
      [0.75, [14, 10]],
      [1, [12, 12]],
      [0.25, [18, 6]],
      [0, [20, 4]],
    ]) {
      show.seek(time);
      near([styleOf(element, "border-top-width"), styleOf(element, "border-left-width")], wanted, 0, time);
    }
  },

  async "a variable may hold one length or several"() {
    const element = box("--one: 20px; --two: 8px 40px");
    await moved(element, { width: "var(--one)", padding: "var(--two)" });
    equal([styleOf(element, "width"), styleOf(element, "padding")], ["60px", "4px 20px"]);
  },

  async "gradients with the same stops mix"() {
    for (const [name, from, to] of [
      ["backgroundImage", "linear-gradient(10deg, red, blue 20%)", "linear-gradient(90deg, #f00, blue 60%)"],
      [
        "background",
        "linear-gradient(to top, red, blue 20%)",
        "linear-gradient(120deg, var(--red), blue 60%)",
      ],
    ]) {
      const element = box(`--red: red; background: ${from}`);
      await moved(element, { [name]: to }, 0.25);
      near(styleOf(element, "background-image"), [30, 255, 0, 0, 0, 0, 255, 30], 0.01, name);
    }
    const element = box("background-image: linear-gradient(black, black)");
    await moved(element, { backgroundImage: "linear-gradient(to top, white, black)" });
    near(styleOf(element, "background-image"), [90, 0.5, 0, 0, 0, 0, 0], 0.001);
  },

  async "whole numbers are rounded, and bounded ones clamped, whatever the order of seeks"() {
    const element = box("z-index: 1; column-count: 1; font-weight: 400");
    const show = await record((stage) =>
      stage.to(
        element,
        { zIndex: 10, columnCount: 4, fontWeight: 1000 },
        { duration: 1, ease: "linear(-1, 2)" },
      ),
    );
    const wanted = { 0: [-8, 1, 1], 0.45: [4, 2, 610], 0.6: [8, 3, 880], 0.9: [16, 6, 1000] };
    for (const time of [0.45, 0.9, 0.6, 0.001, 0.45]) {
      show.seek(time);
      const shown = ["z-index", "column-count", "font-weight"].map((name) => styleOf(element, name));
      near(shown, wanted[time] ?? wanted[0], 0.01, time);
    }
  },

  async "a spring on a volume stays within its range"() {
    const audio = put('<audio id="it"></audio>');
    for (const [volume, playbackRate] of [
      [0, 0.1],
      [1, 16],
    ]) {
      const show = await record((stage) =>
        stage.to(audio, { volume, playbackRate }, { spring: { damping: 2 } }),
      );
      for (let time = 0; time < 1; time += 0.05) show.seek(time);
      show.seek(0.3);
      equal(audio.volume, volume);
      show.seek(show.duration);
    }
  },

  async "a line height and a grid's rows start as the style sheet wrote them"() {
    const element = put(
      '<div id="it"><p></p></div>',
      "#it { display: grid; grid-template-rows: 1fr; font-size: 10px; line-height: 2 } p { margin: 0; overflow: hidden } p::after { content: ''; display: block; height: 80px }",
    );
    await shownAt(0.5, (stage) => stage.to(element, { lineHeight: 3, gridTemplateRows: "0fr" }, linear()));
    near([styleOf(element, "line-height"), boxOf(element)[3]], [25, 40]);
  },
};
