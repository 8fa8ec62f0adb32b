import { inspect } from "gasket-motion/inspector";
import { record } from "gasket-motion/script";

const bars = [...document.querySelectorAll(".bars span")];
const size = (/** @type {number} */ at) => Number(bars[at].textContent);

const show = await record(async (stage) => {
  stage.set(bars, { height: (at) => `${size(at) * 11}%` });
  for (let end = bars.length - 1; end >= 0; end--) {
    await stage.span("pass", async (stage) => {
      for (let at = 0; at < end; at++) {
        if (size(at) <= size(at + 1)) continue;
        stage.to(bars[at], { x: "+=100%" }, { duration: 0.3 });
        await stage.to(bars[at + 1], { x: "-=100%" }, { duration: 0.3 });
        [bars[at], bars[at + 1]] = [bars[at + 1], bars[at]];
      }
      await stage.to(bars[end], { backgroundColor: "teal" }, { duration: 0.2 });
    });
  }
});
inspect(show, { parent: document.querySelector("#controls") ?? undefined });
show.play();
