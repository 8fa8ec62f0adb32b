// Pythagoras by rearrangement
const a = stage.param("a", 120, { min: 70, max: 230, step: 1 });
const [s, b] = [300, 300 - a];
const parent = stage.group({ x: 90, y: 90 });
const frame = { x: s / 2, y: s / 2, width: s, height: s };
stage.rect({ parent, ...frame, fill: "faint", stroke: "muted" });

const [first, second, , fourth] = [
  `M0 0H${a}L0 ${b}Z`,
  `M${s} 0V${a}L${a} 0Z`,
  `M${s} ${s}H${b}L${s} ${a}Z`,
  `M0 ${s}V${b}L${b} ${s}Z`,
].map((d, i) => stage.path(d, { parent, fill: stage.palette[i + 1] }));
const braces = [
  stage.brace(first, "above", { label: "$a$" }),
  stage.brace(second, "above", { label: "$b$" }),
];
const area = (tex, x, y) =>
  stage.math(tex, { parent, x, y, size: 40, opacity: 0 });

stage.text("not covered", { x: 600, y: 175, size: 20, fill: "muted" });
const large = area("c^2", s / 2, s / 2);
const claim = stage.math("c^2", { x: 600, y: 235, size: 44 });
await stage.to(large, { opacity: 1 });
await stage.wait(1);

// The same four triangles leave as much of the frame uncovered.
await stage.to([large, ...braces], { opacity: 0 });
const slowly = { duration: 0.9 };
await stage.to(first, { x: `+=${b}`, y: `+=${a}` }, slowly);
await stage.to(second, { x: `-=${a}` }, slowly);
await stage.to(fourth, { y: `-=${b}` }, slowly);

const small = area("a^2", s - a / 2, a / 2);
const middle = area("b^2", b / 2, s - b / 2);
await stage.to([small, middle], { opacity: 1 });
const place = { x: 600, y: 235, size: 44 };
await stage.morph(claim, stage.math("c^2 = a^2 + b^2", place), slowly);
await stage.wait(1.5);
