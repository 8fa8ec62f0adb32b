// A title with springs
const word = stage.param("word", "Springs");
const damping = stage.param("damping", 9, { min: 4, max: 30 });
const spring = { stiffness: 140, damping };

const letters = [...word];
const size = Math.min(84, 680 / letters.length);
const cards = letters.map((letter, i) => {
  const x = 400 + (i - (letters.length - 1) / 2) * size * 1.1;
  const face = { width: size, height: size * 1.25, radius: size / 5 };
  const type = { size: size * 0.8, bold: true, fill: "paper" };
  const parent = stage.group({ x, y: 200 });
  stage.rect({ parent, ...face, fill: stage.palette[i % 6] });
  stage.text(letter, { parent, ...type });
  return parent;
});
const WAVE = "M250 300q37-20 75 0t75 0 75 0 75 0";
const line = stage.path(WAVE, { stroke: "accent", strokeWidth: 4 });
const caption = stage.text("pulled away, and let go", { y: 345 });

const tilt = () => Math.random() * 60 - 30;
const away = { y: 70, scale: 0.45, rotate: tilt };
stage.to(line, { draw: 0 });
stage.to(caption, { y: 375, opacity: 0 });
await stage.to(cards, away, { duration: 0.6, stagger: 0.04 });

const back = { y: 200, scale: 1, rotate: 0 };
stage.to(cards, back, { spring, stagger: 0.09 });
await stage.wait(0.9);
stage.to(line, { draw: 1 }, { duration: 1 });
await stage.to(caption, { y: 345, opacity: 1 }, { delay: 0.4 });
