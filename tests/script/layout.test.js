// What depends on layout, in every engine: scrolling, `inView`, `glide` and `split`.
import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { isDeepStrictEqual } from "node:util";
import { ROOT, serve } from "../../scripts/lib/server.js";
import { DRIVEN, drive } from "../e2e/webdriver.js";
import { close } from "./close.js";

// The library's clock is turned by `frame`. The browser's own frames still report scrolling.
const PAGE = `<!doctype html><meta charset="utf-8"><style>
  body { margin: 0 }
  .row { display: flex; flex-wrap: wrap; width: 300px }
  .row > * { width: 100px; height: 50px; transition: all 1s }
  .row > [hidden] { display: none !important }
</style><script type="module">
  import * as library from "/pkg/script.js";
  const [paint, requests] = [requestAnimationFrame.bind(window), new Set()];
  let now = 1000;
  performance.now = () => now;
  Object.assign(window, library, {
    requestAnimationFrame: (callback) => (requests.add(callback), callback),
    cancelAnimationFrame: (callback) => requests.delete(callback),
    linear: (more) => ({ duration: 1, ease: "linear", ...more }),
    async frame(seconds) {
      now += 1000 * seconds;
      for (const callback of [...requests]) if (requests.delete(callback)) callback(now);
      await new Promise((resolve) => setTimeout(resolve));
    },
    async settle() {
      for (let count = 0; count < 3; count++) await new Promise(paint).then(() => frame(0));
    },
    put(markup) {
      document.body.innerHTML = markup;
      scrollTo(0, 0);
      return document.querySelector("#it");
    },
    markupOf: (element) => element.outerHTML,
    boxOf(element) {
      const { x, y, width, height } = element.getBoundingClientRect();
      return [x, y, width, height];
    },
    /** The corner of each letter, in the element's own pixels. */
    letterBoxes(element) {
      const [walker, range, boxes] = [document.createTreeWalker(element, 4), new Range(), []];
      for (let node; (node = walker.nextNode()); ) {
        for (const { segment, index } of new Intl.Segmenter().segment(node.data)) {
          range.setStart(node, index);
          range.setEnd(node, index + segment.length);
          if (segment.trim()) boxes.push([...range.getClientRects()].findLast(({ width }) => width));
        }
      }
      const scale = Number(element.style.scale || 1);
      return boxes.map(({ x, y }) => [x / scale, y / scale]);
    },
  });
</script>`;

/* global put, markupOf, boxOf, letterBoxes, linear, frame, settle, record, animate, glide, split */

const TEXTS = [
  ["font: 48px Liberation Sans", "AVATAR To Wave, YAWL Away. Type AWAY"],
  [
    "font: 20px/1.1 Liberation Serif; text-indent: 2em",
    'A <em>well-known <a href="#">link that goes on over a line</a></em>, un<b>believ</b>able x<sup>2</sup> <b>marked</b>.<br><mark style="padding: 0 4px">After</mark>, a break&nbsp;here',
  ],
  [
    "font: 20px Liberation Sans; text-align: center; text-transform: capitalize",
    "one cafe\u0301 and <i>two</i> more words that are centred in their lines",
  ],
  [
    "font: 20px Liberation Sans; text-align: justify",
    "Justified words are spread to fill each line of the paragraph but the last one",
  ],
  ["font: 20px Liberation Sans", "Say שלום עולם to all"],
  ["font: 20px Liberation Sans; direction: rtl", "שלום two words עולם"],
  ["font: 20px Liberation Sans; display: flex", "Words in a flex box stay one item as they wrap"],
  ["font: 20px Liberation Sans; scale: 2", "<p>One paragraph, To AVOID a long wait</p> <p>Two</p>"],
  ["font: 20px Droid Sans Fallback", "动画引擎让每一帧都是时间的函数，所以可以随意拖动。再来一句话。"],
];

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

    test("a show follows each range of an element's way through a scroller, whatever it does to it", async () => {
      const times = await page.evaluate(async () => {
        const tall = put(`<div style="height: 200px; overflow: auto; border: 7px solid; margin-top: 30px">
          <div id="it" style="height: 600px; margin: 300px 0; overflow-x: hidden"></div></div>`);
        const shows = [];
        for (const range of [undefined, "contain", "entry", "exit"]) {
          shows.push(await record((stage) => (range ? stage.wait(1) : stage.to(tall, { y: -90 }, linear()))));
          shows.at(-1).scroll(tall, { range });
        }
        const times = [];
        const look = async () => (await settle(), times.push(shows.map(({ time }) => time)));
        for (const top of [200, 400, 750]) {
          tall.parentNode.scrollTop = top;
          await look();
        }
        tall.parentNode.scrollTop = 400;
        tall.parentNode.style.height = "400px";
        await look();
        for (const show of shows) show.revert();
        return times;
      });
      close(
        times,
        [
          [1 / 8, 0, 0.5, 0],
          [3 / 8, 0.25, 1, 0],
          [6.5 / 8, 1, 1, 0.25],
          [0.5, 0.5, 1, 0],
        ],
        1e-3,
      );
    });

    test("a pinned section spans the show, and a reversed scroller counts from its start", async () => {
      const times = await page.evaluate(async () => {
        const section = put(`<div style="height: 1000px"></div><div id="it" style="height: 300vh"></div>
          <div style="height: 200px; overflow: auto; display: flex; flex-direction: column-reverse"><div style="flex: 0 0 1200px"></div></div>`);
        const [pinned, reversed] = await Promise.all([0, 1].map(() => record((stage) => stage.wait(1))));
        pinned.scroll(section, { range: "contain" });
        reversed.scroll(section.nextElementSibling);
        section.nextElementSibling.scrollTop = -250;
        const times = [];
        for (const screens of [0, 0.5, 2]) {
          scrollTo(0, 1000 + screens * innerHeight);
          await settle();
          times.push(pinned.time);
        }
        for (const show of [pinned, reversed]) show.revert();
        return [...times, reversed.time];
      });
      close(times, [0, 0.25, 1, 0.25], 2e-3);
    });

    test("a show follows a page whose body scrolls, or whose wrapper hides its sides", async () => {
      const times = await page.evaluate(async () => {
        const times = [];
        for (const [rules, scroller] of [
          ["html, body { height: 100%; overflow-x: hidden }", document.body],
          ["main { overflow-x: hidden } p { translate: 0 90px }", window],
        ]) {
          const it = put(`<style>${rules}</style><main><div style="height: 200vh"></div>
            <div id="it" style="height: 100vh"></div><p style="height: 200vh; margin: 0"></p></main>`);
          const shows = await Promise.all([0, 1].map(() => record((stage) => stage.wait(1))));
          shows[0].scroll();
          shows[1].scroll(it);
          scroller.scrollTo(0, 1.5 * innerHeight);
          await settle();
          times.push(shows.map(({ time }) => time));
          for (const show of shows) show.revert();
        }
        return times;
      });
      close(times, [3 / 8, 0.25, 3 / 8, 0.25], 2e-3);
    });

    test("inView finds a target that its start hides, and waits for one that is out of sight", async () => {
      const seen = await page.evaluate(async () => {
        put(`<div style="height: 300vh"></div><div style="overflow: hidden"><p>masked</p></div><p hidden>closed</p>
          <div style="display: flex; overflow: auto"><i style="flex: 0 0 200vw"></i><p>aside</p></div>`);
        const all = [...document.querySelectorAll("p")];
        const values = { y: ["300%", 0], opacity: [0, 1], clipPath: ["inset(50%)", "inset(0%)"] };
        animate(all, values, linear({ inView: true }));
        const seen = [];
        for (const act of [
          () => {},
          () => scrollTo(0, 1e5),
          () => ((all[1].hidden = false), (all[1].style.marginTop = "-40px")),
          () => all[2].parentNode.scrollTo(1e5, 0),
        ]) {
          act();
          await settle();
          await frame(2);
          seen.push(all.map((it) => getComputedStyle(it).opacity).join(""));
        }
        return seen;
      });
      assert.deepEqual(seen, ["000", "100", "110", "111"]);
    });

    test("with inView, each target waits for its turn, and those that come together are staggered", async () => {
      const [seen, outcome] = await page.evaluate(async () => {
        put('<p>a</p><div style="height: 300vh"></div><p>b</p><p>c</p>');
        const all = [...document.querySelectorAll("p")];
        const values = { opacity: [0, null], x: (index) => [-innerWidth - 50 * index, 0] };
        const { finished } = animate(all, values, linear({ inView: true, stagger: 0.25 }));
        const seen = [];
        const look = async (seconds) => {
          await settle();
          await frame(seconds);
          seen.push(all.map((it) => Number(getComputedStyle(it).opacity)));
        };
        await look(0.5);
        await look(5);
        seen.push(boxOf(all[2])[0] + innerWidth);
        scrollTo(0, 1e5);
        await look(0.5);
        await look(1);
        return [seen, await finished];
      });
      close(seen, [[0.5, 0, 0], [1, 0, 0], -100, [1, 0.5, 0.25], [1, 1, 1]], 1e-3);
      assert.equal(outcome, "finished");
    });

    test("a glide goes straight from box to box, however its parent is scaled, turned or scrolled", async () => {
      const runs = await page.evaluate(async () => {
        const runs = [];
        for (const [outer, own] of [
          ["", ""],
          ["transform: scale(0.5, 2); scale: 1.5", "transform-origin: 0 0; translate: 5px 10%"],
          ["rotate: 90deg; width: 300px", "rotate: 180deg"],
          ["height: 60px; overflow: auto; zoom: 2", ""],
        ]) {
          const it = put(
            `<div style="${outer}"><div class="row"><div id="it" style="transition: none; ${own}"></div>${"<div></div>".repeat(5)}</div></div>`,
          );
          document.body.firstChild.scrollTop = 30;
          const from = boxOf(it);
          const { finished } = glide(
            ".row > *",
            () => (it.parentNode.append(it), (it.style.width = "60px")),
            linear(),
          );
          const markup = markupOf(document.body);
          const boxes = [boxOf(it)];
          await frame(0.25);
          boxes.push(boxOf(it));
          await frame(1);
          const isClean = document.getAnimations().length === 0 && markup === markupOf(document.body);
          runs.push({ from, boxes, to: boxOf(it), end: [await finished, isClean] });
        }
        return runs;
      });
      for (const { from, boxes, to, end } of runs) {
        assert.ok(Math.hypot(to[0] - from[0], to[1] - from[1]) > 50);
        close(boxes, [from, from.map((start, at) => start + 0.25 * (to[at] - start))], 0.1);
        assert.deepEqual(end, ["finished", true]);
      }
    });

    test("a glide that is interrupted goes on from where it is, and carries a target inside it", async () => {
      const [places, outcome] = await page.evaluate(async () => {
        const it = put(
          '<div class="row"><div id="it"><p style="margin: 0; height: 9px"></p></div><div></div><div></div></div>',
        );
        const places = [];
        const look = () => places.push([boxOf(it)[0], boxOf(it.firstChild)[0]]);
        const first = glide("#it, p", () => it.parentNode.append(it), linear());
        await frame(0.25);
        look();
        const second = glide("#it, p", async () => it.parentNode.prepend(it), linear());
        await frame(0);
        look();
        await frame(0.5);
        look();
        second.stop();
        look();
        return [places, await first.finished];
      });
      close(
        places,
        [
          [50, 50],
          [50, 50],
          [25, 25],
          [0, 0],
        ],
        0.1,
      );
      assert.equal(outcome, "cancelled");
    });

    test("targets that enter or leave a glide fade in their places, and no copy stays or is met", async () => {
      const found = await page.evaluate(async () => {
        const row = put(
          '<div class="row" id="it"><div>a</div><div id="b">b</div><div>c</div><div hidden>d</div></div>',
        );
        const [a, b, c, d] = row.children;
        const look = () =>
          [...row.children]
            .filter((it) => it.offsetWidth)
            .map((it) => `${it.textContent} ${Math.round(boxOf(it)[0])} ${getComputedStyle(it).opacity}`)
            .sort();
        glide(".row > *", () => ((a.hidden = true), b.remove(), (d.hidden = false)), linear());
        await frame(0.25);
        const [first, byId] = [look(), document.getElementById("b")];
        let met;
        glide(".row > *", () => ((met = row.children.length), c.after(b)), linear());
        await frame(0.5);
        const second = look();
        await frame(1);
        return { first, byId, met, second, last: look(), count: row.children.length };
      });
      assert.deepEqual(found, {
        first: ["a 0 0.75", "b 100 0.75", "c 150 1", "d 100 0.25"],
        byId: null,
        met: 3,
        second: ["a 0 0.25", "b 100 0.875", "c 75 1", "d 150 0.625"],
        last: ["b 100 1", "c 0 1", "d 200 1"],
        count: 4,
      });
    });

    test("a row that leaves a table keeps its columns, and the last row its own style", async () => {
      const [before, during, last] = await page.evaluate(() => {
        const row = put(`<style>tr:last-child { color: rgb(1, 2, 3) }</style>
          <table style="width: 400px; border-collapse: collapse"><tr><td>a<td>b<tr id="it"><td>c<td>d<tr><td>long<td>e</table>`);
        const [lefts, lastRow] = [(row) => [...row.cells].map((cell) => boxOf(cell)[0]), row.nextSibling];
        const before = lefts(row);
        const { stop } = glide("tr", () => row.remove());
        const found = [before, lefts(document.querySelector("[inert]")), getComputedStyle(lastRow).color];
        stop();
        return found;
      });
      close(during, before, 1);
      assert.equal(last, "rgb(1, 2, 3)");
    });

    test("split leaves every letter where it was, and revert gives the same nodes back", async () => {
      const runs = await page.evaluate(
        (texts) =>
          texts.flatMap(([style, markup]) =>
            ["letters", "words", "lines"].map((by) => {
              const it = put(`<div id="it" style="width: 300px; ${style}">${markup}</div>`);
              const state = () => [markupOf(it), it.textContent, it.offsetHeight];
              const [before, nodes, was] = [letterBoxes(it), [...it.childNodes], state()];
              const { parts, revert } = split(it, by);
              const [after, [, ...during]] = [letterBoxes(it), state()];
              const inParts = parts.map(({ textContent }) => textContent).join("");
              revert();
              const isSame = nodes.every((node, at) => node === it.childNodes[at]);
              return { name: `${by}: ${markup}`, before, after, during, inParts, was, is: state(), isSame };
            }),
          ),
        TEXTS,
      );
      const faults = runs.flatMap(({ name, before, after, during, inParts, was, is, isSame }) => {
        const moved = before.findIndex((box, at) =>
          box.some((it, axis) => Math.abs(it - after[at][axis]) > 1),
        );
        return [
          moved >= 0 && `letter ${moved} went from ${before[moved]} to ${after[moved]}`,
          !isDeepStrictEqual(during, was.slice(1)) && `its text and height are ${during}`,
          inParts.replace(/\s/g, "") !== was[1].replace(/\s/g, "") && `the parts hold ${inParts}`,
          !(isSame && isDeepStrictEqual(is, was)) && `revert left ${is}`,
        ].flatMap((fault) => (fault ? `${name}: ${fault}` : []));
      });
      assert.deepEqual(faults, []);
    });

    test("split gives graphemes, words and lines, which wrap as the text does at any width", async () => {
      const { texts, heights } = await page.evaluate(() => {
        const markup = "Hi 👩‍👩‍👧 <a href='#'>the link</a>, سلام<br>well-met";
        const it = put(
          `<p id="it" style="font: 20px/30px monospace">${markup}</p><p style="font: 20px/30px monospace">${markup}</p>`,
        );
        const texts = ["lines", "letters", "words"].map((by) =>
          split("#it", by)
            .parts.map((part) => part.textContent)
            .join("|"),
        );
        const heights = [[], []];
        for (let width = 65; width < 300; width += 6) {
          for (const [at, element] of [it, it.nextSibling].entries()) {
            element.style.width = `${width}px`;
            heights[at].push(element.offsetHeight);
          }
        }
        return { texts, heights };
      });
      assert.deepEqual(texts, [
        "Hi 👩‍👩‍👧 the link, سلام|well-met",
        "H|i|👩‍👩‍👧|t|h|e|l|i|n|k|,|سلام|w|e|l|l|-|m|e|t",
        "Hi|👩‍👩‍👧|the|link|,|سلام|well-|met",
      ]);
      assert.deepEqual(heights[0], heights[1]);
    });
  });
}
