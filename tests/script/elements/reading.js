// A move starts from what the element would show if it were on the page, displayed and at rest.
import {
  animate,
  boxOf,
  drawing,
  equal,
  linear,
  moved,
  near,
  put,
  record,
  shownAt,
  styleOf,
} from "./page.js";

const CENTRED =
  "position: absolute; left: 200px; top: 200px; margin: 0; padding: 0; border: 0; width: 100px; height: 100px";

export default {
  async "a closed dialog that is centred by a transform grows about its centre"() {
    for (const selector of ["dialog", "dialog[open]"]) {
      const css = `dialog { ${CENTRED} } ${selector} { transform: translate(-50%, -50%) }`;
      const dialog = put('<dialog id="it"></dialog>', css);
      const show = await record((stage) => stage.to(dialog, { scale: [0, 1], rotate: 180 }, linear()));
      dialog.show();
      show.seek(0.5);
      near(boxOf(dialog), [175, 175, 50, 50]);
    }
  },

  async "auto is the height that a hidden element will have"() {
    const children = '<p style="height: 80px; margin: 0"></p>'.repeat(2);
    for (const hiding of ['style="display: none"', "hidden", 'class="none"']) {
      for (const [display, height] of [
        ["block", 160],
        ["flex", 80],
      ]) {
        const element = put(`<div id="it" ${hiding}>${children}</div>`, ".none { display: none !important }");
        const markup = document.body.getHTML();
        const show = await shownAt(0.5, (stage) => {
          stage.set(element, { display });
          stage.to(element, { height: [0, "auto"] }, linear());
        });
        near(boxOf(element)[3], height / 2, 0.02, `${hiding}, ${display}`);
        show.revert();
        equal(document.body.getHTML(), markup);
      }
    }
  },

  async "a size is read inside a hidden ancestor, which stays hidden"() {
    const element = put(
      '<div class="shut"><div id="it"><p style="height: 80px; margin: 0"></div></div>',
      ".shut { display: none }",
    );
    const markup = document.body.getHTML();
    const show = await record((stage) => stage.to(element, { height: 0 }, linear()));
    equal(document.body.getHTML(), markup);
    element.parentNode.className = "";
    show.seek(0.25);
    near(boxOf(element)[3], 60);
  },

  async "a hidden shape with a transform turns about its own centre"() {
    for (const [outer, inner] of [
      ['style="display: none"', ""],
      ["", 'style="display: none"'],
    ]) {
      const shape = drawing(
        `<g ${outer}><rect id="it" ${inner} x="100" y="40" width="40" height="20" transform="translate(10 0)"/></g>`,
      );
      const show = await record((stage) => stage.to(shape, { rotate: 90 }, linear()));
      for (const element of [shape, shape.parentNode]) element.style.display = "";
      show.seek(1);
      near(boxOf(shape), [120, 30, 20, 40]);
    }
  },

  async "an element that is on no page yet starts from its style sheet, and stays where it is"() {
    put("", ".list .item { opacity: 0.4 }");
    const template = Object.assign(document.createElement("template"), {
      innerHTML: '<i></i><div class="list"><p class="item"></p></div><b></b>',
    });
    const fragment = template.content.cloneNode(true);
    const item = fragment.querySelector("p");
    const show = await record((stage) => stage.to(item, { opacity: 0 }, linear()));
    equal(
      [...fragment.children].map(({ localName }) => localName),
      ["i", "div", "b"],
    );
    document.body.append(fragment);
    show.seek(0.5);
    near(styleOf(item, "opacity"), 0.2);
  },

  async "a transition or an entrance that is under way is read at its end, and goes on"() {
    const element = put(
      '<div><p id="it"></p></div>',
      `div, p { transition: opacity 100s linear, font-size 100s } p { animation: enter 100s }
       @keyframes enter { from { padding-top: 90px } } .on { font-size: 50px } .on p { opacity: 0.2 }`,
    );
    styleOf(element, "opacity");
    element.parentNode.className = "on";
    let read;
    await record((stage) => void (read = ["opacity", "paddingTop"].map((name) => stage.get(element, name))));
    equal(read, [0.2, 0]);
    near([styleOf(element, "opacity"), parseFloat(styleOf(element, "padding-top")) / 90], [1, 1], 0.2);
  },

  async "a show that follows a revert reads the page's own values, even under a transition"() {
    const element = put('<p id="it" class="box"></p>', "p { transition: all 100s; margin: 0 }");
    const enter = (stage) => stage.to(element, { y: [40, null], opacity: [0, null] }, linear());
    const first = await shownAt(0.3, enter);
    boxOf(element);
    first.revert();
    await shownAt(1, enter);
    near([boxOf(element)[1], styleOf(element, "opacity")], [0, 1]);
  },

  async "a move goes on from what the page has written since the last one"() {
    const element = put('<p id="it" class="box" style="margin: 0"></p>');
    await animate(element, { x: 30, opacity: 0.5 }, { duration: 0 }).finished;
    Object.assign(element.style, { translate: "100px", opacity: 0.8 });
    const show = await moved(element, { x: 0, opacity: 0 });
    near([boxOf(element)[0], styleOf(element, "opacity")], [50, 0.4]);
    show.revert();
    equal([element.style.translate, element.style.opacity], ["100px", "0.8"]);
  },
};
