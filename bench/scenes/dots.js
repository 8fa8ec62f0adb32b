// 200 dots, moved ten times
stage.text("Two hundred dots", { y: 40, size: 32 });
const dots = Array.from({ length: 200 }, () => stage.circle({ radius: 8, fill: "#2b87d9" }));
for (let k = 1; k <= 10; k++) {
  const x = (i) => 400 + (60 + 1.5 * i) * Math.cos(0.1 * i * k);
  const y = (i) => 225 + (30 + 0.9 * i) * Math.sin(0.1 * i * k);
  await stage.to(dots, { x, y }, { duration: 1, ease: "linear" });
}
