// Elements in every engine. Firefox and WebKit need a display: scripts/test gives them one.
import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { ROOT, serve } from "../../scripts/lib/server.js";
import { DRIVEN, drive } from "../e2e/webdriver.js";
import { close } from "./close.js";
import { numbersIn } from "./elements/page.js";

const PAGE = `<!doctype html><style>
  body { margin: 0 }
  .parent { position: relative; width: 400px; height: 400px }
  .box { position: absolute; left: 0; top: 0; width: 100px; height: 100px }
  .centred { left: 50%; top: 50%; transform: translate(-50%, -50%) }
  .shifted { left: 50%; translate: -50% 10px }
</style><script type="module">
  import * as helpers from "/tests/script/elements/page.js";
  Object.assign(window, helpers, { halfway: helpers.moved });
</script>`;

/* global put, boxOf, halfway, linear, waitFor, record, animate, load */

/** Files of cases that run in the page. */
const SUITES = await Promise.all(
  ["reading", "writing", "poses", "svg", "values"].map(async (file) => {
    const { default: cases } = await import(`./elements/${file}.js`);
    return { path: `/tests/script/elements/${file}.js`, names: Object.keys(cases) };
  }),
);

for (const browser of DRIVEN) {
  describe(browser, () => {
    let server, page;
    before(async () => {
      server = await serve(ROOT, { files: { "/page.html": PAGE } });
      page = await drive(browser);
      await page.goto(`${server.url}page.html`);
    });
    after(async () => {
      server.close();
      await page?.close();
    });

    for (const { path, names } of SUITES) {
      const run = async ([path, name]) => void (await (await import(path)).default[name]());
      for (const name of names) test(name, () => page.evaluate(run, [path, name]));
    }

    test("every property moves as Element.animate moves it, but for the intended differences", async () => {
      const compare = async (plan) => (await import("/tests/script/elements/properties.js")).compare(plan);
      const { mixed, differences } = await page.evaluate(compare, {
        browser,
        seed: Number(process.env.SEED ?? 23),
      });
      assert.equal(differences.join("\n"), "");
      assert.ok(mixed > 150, `only ${mixed} properties were mixed`);
    });

    test("a move starts from the element's own style, in any unit", async () => {
      const found = await page.evaluate(async () => {
        const element = put(
          '<div class="box" id="it" style="top: 50%; height: 0; --gap: 2em"><div style="height: 80px"></div></div>',
        );
        const show = await halfway(element, { top: "100px", height: "auto", "--gap": 4, "z-index": [0, 10] });
        const style = getComputedStyle(element);
        const middle = [style.top, style.height, style.getPropertyValue("--gap"), style.zIndex];
        show.seek(1);
        return [...middle, element.style.height];
      });
      assert.deepEqual(found, ["150px", "40px", "3em", "5", "auto"]);
    });

    test("a shadow that is interrupted goes on from where it was", async () => {
      const found = await page.evaluate(async () => {
        const element = put('<div class="box" id="it" style="box-shadow: 0 0 0 red"></div>');
        const show = await record(async (stage) => {
          stage.to(element, { boxShadow: "40px 0 0 red" }, linear(2));
          await stage.wait(1);
          await stage.to(element, { boxShadow: "0 10px 0 red" }, linear());
        });
        show.seek(1.5);
        const shadow = getComputedStyle(element).boxShadow;
        show.revert();
        return [shadow, document.getAnimations().length];
      });
      close([numbersIn(found[0]), found[1]], [255, 0, 0, 10, 5, 0, 0, 0], 0.01);
    });

    test("scale and x give the same box in either order, and respect the element's own transform", async () => {
      const boxes = await page.evaluate(async () => {
        const boxes = [];
        for (const own of ["", "centred", "shifted"]) {
          for (const order of [
            [{ scale: 2 }, { x: 100 }],
            [{ x: "100%" }, { scale: 2 }],
          ]) {
            const element = put(`<div class="box ${own}" id="it"></div>`);
            await record((stage) => order.forEach((values) => stage.set(element, values)));
            boxes.push(boxOf(element));
          }
        }
        return boxes;
      });
      const expected = [
        [50, -50, 200, 200],
        [200, 100, 200, 200],
        [200, -40, 200, 200],
      ];
      close(
        boxes,
        expected.flatMap((box) => [box, box]),
        0.01,
      );
    });

    test("among many, elements get the boxes that they get alone, and are left without a trace", async () => {
      const [alone, crowded] = await page.evaluate(async () => {
        const found = [];
        for (const others of [0, 400]) {
          put(`<p class="box"></p><p class="box centred"></p><p class="box shifted"></p><p class="box" style="rotate: 90deg"></p>
            <svg><rect x="100" y="40" width="20" height="10"/></svg>${"<i></i>".repeat(others)}`);
          const markup = document.body.getHTML();
          const targets = [...document.querySelectorAll("p, rect, i")];
          const show = await halfway(targets, { x: -101.5, y: "40px", rotate: 60, scaleX: 3 });
          const boxes = targets.slice(0, 5).map(boxOf);
          show.revert();
          found.push({ boxes, isClean: document.body.getHTML() === markup });
        }
        return found;
      });
      close(crowded.boxes, alone.boxes, 0.02);
      assert.deepEqual([alone.isClean, crowded.isClean], [true, true]);
    });

    test("an SVG shape grows about its centre, inside its own transform", async () => {
      const boxes = await page.evaluate(async () => {
        const boxes = [];
        for (const own of ["", 'transform="translate(10 0) scale(2)"']) {
          const shape = put(
            `<svg width="400" height="400"><rect id="it" x="100" y="40" width="20" height="20" ${own}/></svg>`,
          );
          await halfway(shape, { scale: 2 }, 1);
          boxes.push(boxOf(shape));
        }
        return boxes;
      });
      close(
        boxes,
        [
          [90, 30, 40, 40],
          [190, 60, 80, 80],
        ],
        0.01,
      );
    });

    test("colours mix in Oklab", async () => {
      const color = await page.evaluate(async () => {
        const element = put('<p id="it" style="color: oklch(0.4 0 0)"></p>');
        await halfway(element, { color: "#fff" });
        return getComputedStyle(element).color;
      });
      assert.match(color, /^oklab/);
      close(numbersIn(color), [0.7, 0, 0], 1e-3);
    });

    test("outlines morph, attributes move and strokes are drawn", async () => {
      const found = await page.evaluate(async () => {
        const path = put(`<svg width="400" height="400"><path id="it" d="M0 0h10v10h-10z"/><circle r="10"/>
          <path id="line" d="M0 50h100" stroke="red" stroke-width="4"/><polygon points="0,0 10,0 0,10"/></svg>`);
        const bounds = (shape) => ["x", "y", "width", "height"].map((name) => shape.getBBox()[name]);
        const square = await halfway(path, { d: "M20 0L30 0 30 10 20 10Z" });
        const middle = [bounds(path), path.getTotalLength()];
        square.revert();
        await halfway(path, { d: "M0 0L30 0 0 30ZM50 50h10v10z" }, 0.999);
        await halfway("circle", { cx: 100, attr: { r: "30px" } });
        await halfway("polygon", { points: "0,0 30,0 0,50" });
        await halfway("#line", { draw: [0, 0.5] });
        const { strokeDasharray, strokeDashoffset } = getComputedStyle(document.querySelector("#line"));
        const shapes = ["circle", "polygon"].map((name) => bounds(document.querySelector(name)));
        return [middle, bounds(path), shapes, parseFloat(strokeDasharray) - parseFloat(strokeDashoffset)];
      });
      close(found, [[10, 0, 10, 10, 40], [0, 0, 60, 60], [30, -20, 40, 40], [0, 0, 20, 30], 25], 0.05);
    });

    test("revert leaves no trace, in whatever order shows are reverted", async () => {
      const rounds = await page.evaluate(async () => {
        const rounds = [];
        for (const order of [
          [0, 1],
          [1, 0],
        ]) {
          put(`<div id="it" class="centred" style="MARGIN-TOP:3px !important;opacity:.5"></div><p></p>
            <svg><path d="M0 0h9" transform="scale(2)"/><circle/></svg>`);
          const before = document.body.getHTML();
          const script = (stage) => {
            stage.to("#it, p", { opacity: [0, 1], margin: 9, x: 5, rotate: 5, filter: "blur(2px)" });
            stage.to("path", { d: "M0 0v9", draw: [0, 1], scale: 2 });
            stage.to("circle", { r: 5, scale: 2 });
          };
          const shows = await Promise.all([record(script), record(script)]);
          for (const show of shows) show.seek(0.2);
          for (const index of order) shows[index].revert();
          const after = document.body.getHTML();
          (await record(script)).seek(1);
          rounds.push([after, before, getComputedStyle(document.querySelector("#it")).opacity]);
        }
        return rounds;
      });
      for (const [after, before, opacity] of rounds) assert.deepEqual([after, opacity], [before, "1"]);
    });

    test("revert keeps what others wrote, and a property is left alone until it moves", async () => {
      const styles = await page.evaluate(async () => {
        const element = put('<div id="it"></div>');
        const show = await record((stage) => stage.to(element, { width: 10 }, { delay: 1 }));
        const styles = [0, 2, 0.5].map((time) => (show.seek(time), element.getAttribute("style")));
        show.seek(2);
        element.style.color = "red";
        show.revert();
        return [...styles, element.getAttribute("style")];
      });
      assert.deepEqual(styles, [null, "width: 10px;", null, "color: red;"]);
    });

    test("a show follows scrolling, and a range that grows", async () => {
      const times = await page.evaluate(async () => {
        const scroller = put(
          '<div id="it" style="height: 200px; overflow: auto"><div style="height: 1200px"></div></div>',
        );
        const show = await record((stage) => stage.wait(1));
        show.scroll(scroller);
        scroller.scrollTop = 500;
        await waitFor(() => show.time > 0);
        const first = show.time;
        scroller.firstChild.style.height = "2200px";
        await waitFor(() => show.time !== first);
        const second = show.time;
        show.revert();
        return [first, second];
      });
      close(times, [0.5, 0.25], 1e-3);
    });

    test("animate plays to its end, and the next call goes on from there", async () => {
      const found = await page.evaluate(async () => {
        const element = put('<div class="box" id="it"></div>');
        await animate(element, { x: 30, filter: "blur(1px)" }, { duration: 0.05 }).finished;
        await animate("#it", { x: "+=30", y: 5 }, { duration: 0.05 }).finished;
        const moved = boxOf(element);
        element.removeAttribute("style");
        await animate(element, { x: "+=1" }, { duration: 0 }).finished;
        return [moved, boxOf(element), document.getAnimations().length];
      });
      close(found, [[60, 5, 100, 100], [1, 0, 100, 100], 0], 0.01);
    });

    test("a saved show finds its elements by their selectors", async () => {
      const found = await page.evaluate(async () => {
        const markup = '<p class="box"></p><p class="box"></p><svg><rect id="it"/></svg>';
        put(markup);
        const show = await record((stage) => {
          stage.to("p.box", { x: (index) => `${50 * index}%`, color: "red", filter: "blur(2px)" }, linear());
          stage.to(document.querySelector("#it"), { attr: { x: 8 } }, linear());
        });
        const json = JSON.stringify(show);
        const shape = put(markup);
        (await load(json)).seek(0.5);
        const second = document.querySelectorAll("p")[1];
        return [boxOf(second)[0], getComputedStyle(second).filter, shape.getAttribute("x")];
      });
      assert.deepEqual(found, [25, "blur(1px)", "4"]);
    });

    test("bad input is named and leaves the page untouched; an empty selector warns", async () => {
      const { messages, isUntouched, duration } = await page.evaluate(async () => {
        put('<div id="it"></div><svg><path d="M0 0h1"/></svg>');
        const [before, messages] = [document.body.getHTML(), []];
        const calls = [
          ["#it", { colr: "red" }],
          ["#it", { color: "redd" }],
          ["#it", { x: "far" }],
          ["#it", { draw: 1 }],
          ["path", { d: "M0 0X" }],
          ["path", { draw: "25% 75%" }],
        ];
        for (const [target, values] of calls) {
          try {
            animate(target, { opacity: [0, 1], ...values });
          } catch ({ message }) {
            messages.push(message);
          }
        }
        console.warn = (message) => messages.push(message);
        const { duration } = await record((stage) => stage.to(".nothing", { x: 1 }));
        await new Promise(requestAnimationFrame);
        return { messages, duration, isUntouched: before === document.body.getHTML() };
      });
      const expected = [
        /colr of #it.*not a CSS property/,
        /color of #it.*"redd"/,
        /x of #it.*"far"/,
        /draw of #it.*SVG/,
        /d of path.*X/,
        /draw of path.*a number.*"25% 75%"/,
        /".nothing" matches nothing/,
      ];
      expected.forEach((message, at) => assert.match(messages[at], message));
      assert.deepEqual([isUntouched, duration], [true, 0]);
    });
  });
}
