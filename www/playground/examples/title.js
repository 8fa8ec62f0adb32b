// A title with springs
const word = stage.param("word", "Springs");
const damping = stage.param("damping", 9, { min: 4, max: 30 });
const spring = { stiffness: 140, damping };

const size = Math.min(84, 680 / [...word].length);
const cards = [...word].map((text, i, all) => {
  const x = 400 + (i - (all.length - 1) / 2) * size * 1.1;
  const card = stage.group({ x, y: 200 });
  const fill = stage.palette[i % 6];
  stage.rect({
    parent: card,
    width: size,
    height: size * 1.25,
    radius: size / 5,
    fill,
  });
  stage.text({
    parent: card,
    text,
    size: size * 0.8,
    bold: true,
    fill: "paper",
  });
  return card;
});
const line = stage.path({
  d: "M250 300q37-20 75 0t75 0 75 0 75 0",
  strokeWidth: 4,
  stroke: "faint",
});
const caption = stage.text({
  y: 345,
  text: "in closed form, so they scrub",
  fill: "muted",
  size: 24,
});

// The cards are pulled away, and let go one by one.
const tilt = () => Math.random() * 60 - 30;
stage.to(line, { draw: 0 });
stage.to(caption, { y: 375, opacity: 0 });
await stage.to(
  cards,
  { y: 70, scale: 0.45, rotate: tilt },
  { duration: 0.6, stagger: 0.04 },
);
stage.to(
  cards,
  { y: 200, scale: 1, rotate: 0 },
  { spring, stagger: 0.09 },
);

await stage.wait(0.9);
stage.to(line, { draw: 1, stroke: "accent" }, { duration: 1 });
await stage.to(
  caption,
  { y: 345, opacity: 1 },
  { spring: { stiffness: 120, damping: 20 }, delay: 0.4 },
);
