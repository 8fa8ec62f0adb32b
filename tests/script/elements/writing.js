// What a show writes is what shows, and the rest of the style sheet keeps working.
import {
  animate,
  boxOf,
  bytesOf,
  drawing,
  equal,
  linear,
  moved,
  near,
  put,
  record,
  shownAt,
  styleOf,
  waitFor,
} from "./page.js";

const BRIEF = { duration: 0.02 };
const transitions = () => document.getAnimations().filter((animation) => animation.transitionProperty);

export default {
  async "scrolling goes where the show says, in spite of smoothing and snapping"() {
    const scroller = put(
      `<div id="it">${"<p></p>".repeat(9)}</div>`,
      `#it { height: 200px; overflow: auto; scroll-behavior: smooth; scroll-snap-type: y mandatory }
       p { height: 200px; margin: 0; scroll-snap-align: start }`,
    );
    const show = await moved(scroller, { scrollTop: 1000 }, 0.25);
    near(scroller.scrollTop, 250, 1);
    show.seek(1);
    equal([scroller.scrollTop, scroller.getAttribute("style")], [1000, null]);
    show.revert();
    equal(scroller.scrollTop, 0);
  },

  async "the window scrolls by scrollY, which stays its own property"() {
    put('<p style="height: 9000px"></p>', ":root { scroll-behavior: smooth }");
    const show = await moved(window, { scrollY: 1000 }, 0.25);
    near([scrollY, document.scrollingElement.scrollTop], [250, 250], 1);
    show.revert();
    equal(scrollY, 0);
  },

  async "revert leaves a value that the page has written over ours, as a framework does"() {
    const bar = put('<p id="it" style="width: 25%; opacity: 0.5"></p><svg><circle r="1" cx="1"/></svg>');
    const circle = document.querySelector("circle");
    const show = await shownAt(0.25, (stage) => {
      stage.to(bar, { width: "75%", opacity: 1, x: 8 });
      stage.to(circle, { r: 9, cx: 9 });
    });
    Object.assign(bar.style, { width: "10%", translate: "3px" });
    circle.setAttribute("r", "4");
    show.revert();
    equal(bar.style.cssText, "width: 10%; opacity: 0.5; translate: 3px;");
    equal([circle.getAttribute("r"), circle.getAttribute("cx")], ["4", "1"]);
  },

  async "a transition neither delays a seek nor a revert, and still serves other properties"() {
    const element = put(
      '<p id="it" class="box"></p><svg><circle r="10"/></svg>',
      "p, circle { transition: all 100s; margin: 0 } .on { padding-left: 50px }",
    );
    const circle = document.querySelector("circle");
    const markup = document.body.getHTML();
    const shown = () => [
      boxOf(element),
      styleOf(element, "opacity"),
      styleOf(element, "filter"),
      circle.getBBox().width,
    ];
    const before = shown();
    const show = await record((stage) => {
      stage.to(element, { x: 100, scale: 3, height: 200, opacity: 0, filter: "blur(4px)" }, linear());
      stage.to(circle, { r: 30 }, linear());
    });
    for (const time of [0.2, 1, 0.5]) (shown(), show.seek(time));
    near(shown(), [[0, -75, 200, 300], 0.5, 2, 40]);
    element.classList.add("on");
    equal(
      transitions().map(({ transitionProperty }) => transitionProperty),
      ["padding-left"],
    );
    element.classList.remove("on");
    transitions().forEach((transition) => transition.cancel());
    show.revert();
    equal([shown(), transitions().length, document.body.getHTML()], [before, 0, markup]);
  },

  async "what a variable drives does not lag, and the transition is back once a move has ended"() {
    const element = put('<p id="it"></p>', "p { --w: 0px; width: var(--w); transition: all 100s }");
    await animate(element, { "--w": 80 }, BRIEF).finished;
    equal([styleOf(element, "width"), element.getAttribute("style")], ["80px", "--w: 80px;"]);
  },

  async "a transition that the page adds later is kept off too"() {
    const element = put('<p id="it"></p>', ".slow { transition: opacity 100s }");
    const show = await moved(element, { opacity: 0 }, 0.1);
    element.className = "slow";
    styleOf(element, "opacity");
    show.seek(0.5);
    await waitFor(() => styleOf(element, "opacity") === "0.5");
    show.seek(0.75);
    equal(styleOf(element, "opacity"), "0.25");
  },

  async "a style sheet's later transform applies, whatever the element's own and however many move"() {
    for (const [own, others] of [
      ["none", 0],
      ["none", 400],
      ["translateZ(0)", 0],
      ["translate(-50%, 0)", 0],
    ]) {
      const element = put(
        `<p id="it" class="box"></p>${"<i></i>".repeat(others)}`,
        `p { margin: 0; transform: ${own} } p.hovered { transform: translateY(8px) }`,
      );
      await moved("p, i", { x: 20, rotate: 720, skewX: 0, scale: 1 });
      element.classList.add("hovered");
      near(boxOf(element), [10, 8, 100, 100], 0.02, `${own}, ${others}`);
    }
  },

  async "a move that ends where the style sheet would have it leaves nothing behind"() {
    const values = {
      y: [10, 0],
      rotateX: ["0.1turn", "0turn"],
      scale: [0, 1],
      skewX: [9, 0],
      x: ["50%", "0%"],
      opacity: [0, 1],
      color: ["red", "#00f"],
      height: [0, "auto"],
      filter: ["blur(4px)", "blur(0)"],
    };
    for (const run of [
      (target) => animate(target, values, BRIEF).finished,
      (target) => moved(target, values, 1),
      (target) =>
        shownAt(2, (stage) =>
          Promise.all([stage.to(target, values), stage.wait(3).then(() => stage.mark("end"))]),
        ),
    ]) {
      const button = put('<button id="it">Go</button>', "button { color: blue } :disabled { opacity: 0.5 }");
      await run(button);
      button.disabled = true;
      equal(
        [button.getAttribute("style"), styleOf(button, "opacity"), document.getAnimations().length],
        [null, "0.5", 0],
      );
    }
  },

  async "a move that ends where the style sheet once had it stays"() {
    const element = put(
      '<p id="it" class="box away"></p>',
      "p { margin: 0 } .away { opacity: 0; translate: 0 50px }",
    );
    await animate(element, { opacity: 1, y: 0 }, BRIEF).finished;
    element.classList.remove("away");
    await animate(element, { opacity: 0, y: 50 }, BRIEF).finished;
    equal([styleOf(element, "opacity"), boxOf(element)[1]], ["0", 50]);
  },

  async "a show that has ended can still be scrubbed"() {
    const element = put('<p id="it" class="box" style="margin: 0"></p>');
    const show = await moved(element, { x: [40, 0], y: 0, opacity: [0, 1] }, 1);
    show.seek(0.25);
    near([boxOf(element)[0], styleOf(element, "opacity")], [30, 0.25]);
  },

  async "a move shows over !important and over a CSS animation that holds its end"() {
    const element = put(
      '<p id="it" class="box held"></p>',
      `p { margin: 0; animation: fade 0s both } @keyframes fade { to { opacity: 0.8 } }
       @media screen { .parent { & .held { width: 50% !important; box-shadow: 0 0 red !important } } }
       .held { background: var(--none, black) !important; transform: translate(-50%, -50%) !important }
       @media print { p { height: 1px !important } }`,
    );
    const markup = document.body.getHTML();
    const show = await moved(element, {
      width: 0,
      height: 20,
      opacity: 0,
      backgroundColor: "#fff",
      boxShadow: "8px 0 red",
    });
    near(
      ["width", "height", "opacity", "box-shadow"].map((name) => styleOf(element, name)),
      [100, 60, 0.4, "255 0 0 4 0 0 0"],
    );
    near(bytesOf(styleOf(element, "background-color")), [99, 99, 99, 255], 1);
    equal(element.style.getPropertyPriority("height"), "");
    show.revert();
    const growth = await moved(element, { scale: 3 });
    near(boxOf(element), [-200, -100, 400, 200]);
    growth.revert();
    equal(document.body.getHTML(), markup);
  },

  async "a size that a style sheet gives an SVG element moves too"() {
    const icon = put('<svg id="it" width="24" height="24"></svg>', "svg { width: 24px }");
    await moved(icon, { width: 48, height: 48 });
    near(boxOf(icon).slice(2), [36, 36]);
    const circle = drawing('<circle id="it" r="5"/>', "circle { r: 20px }");
    await moved(circle, { r: 40 });
    near(boxOf(circle)[2], 60);
  },

  async "revert brings back a shorthand that holds a variable"() {
    const element = put('<p id="it" style="--m: 7px; margin: var(--m)"></p>');
    (await moved(element, { marginTop: 20 })).revert();
    equal(styleOf(element, "margin"), "7px");
  },
};
