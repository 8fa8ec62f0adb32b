import { animate, glide, record, split } from "gasket-motion/script";

// The headline enters by words.
const { parts } = split("h1", "words");
animate(parts, { opacity: [0, 1], y: ["0.5em", 0] }, { stagger: 0.06, spring: { duration: 0.9 } });
animate(".bird polygon", { scale: [0, 1] }, { stagger: { each: 0.1, from: "center" }, ease: "back.out" });

// Cards appear as they are scrolled to.
animate(".perks li", { opacity: [0, 1], y: [48, 0] }, { inView: true, stagger: 0.12, duration: 0.7 });

// CSS pins the section, and the show lasts for as long as it is pinned.
const FOLDS = [
  {
    sheet: "150,30 240,120 240,270 150,270 60,270 60,120",
    left: "150,30 60,120 150,120",
    right: "150,30 240,120 150,120",
  },
  {
    sheet: "150,30 240,247 240,270 150,270 60,270 60,247",
    left: "150,30 60,247 150,157",
    right: "150,30 240,247 150,157",
  },
  {
    sheet: "150,30 166,228 158,250 150,270 142,250 134,228",
    left: "150,30 60,247 138,228",
    right: "150,30 240,247 162,228",
  },
];
const steps = document.querySelectorAll(".steps li");
const folding = await record(async (stage) => {
  stage.to(".meter div", { scaleX: [0, 1] }, { duration: 4, ease: "linear" });
  for (const [at, fold] of FOLDS.entries()) {
    stage.to(steps[at], { "--done": [0, 1] }, { duration: 0.3 });
    for (const [id, points] of Object.entries(fold)) stage.to(`#${id}`, { points }, { duration: 0.9 });
    await stage.wait(1);
  }
  stage.to("#paper", { rotate: 52, scale: 0.75, x: 32, y: -18 }, { duration: 1 });
  stage.to("#trail", { draw: [0, 1] }, { delay: 0.4, duration: 0.6 });
});
folding.scroll(".pinned", { range: "contain" });

// The grid is filtered as it would be without motion, inside `glide`.
const filters = /** @type {NodeListOf<HTMLButtonElement>} */ (document.querySelectorAll(".filters button"));
const patterns = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".patterns li"));
for (const filter of filters) {
  filter.addEventListener("click", () => {
    for (const other of filters) other.ariaPressed = String(other === filter);
    const change = () => {
      for (const pattern of patterns) pattern.hidden = !pattern.dataset.kind?.startsWith(filter.value);
    };
    glide([patterns, ".closing"], change, { spring: { duration: 0.6, bounce: 0.2 } });
  });
}

// The card flips on a spring, which keeps its speed if it is pressed again.
const card = /** @type {HTMLElement} */ (document.querySelector(".flip"));
card.addEventListener("click", () => {
  const isOver = card.ariaPressed !== "true";
  card.ariaPressed = String(isOver);
  animate(".faces", { rotateY: isOver ? 180 : 0 }, { spring: { duration: 1, bounce: 0.35 } });
});
