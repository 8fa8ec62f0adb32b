// A bouncing ball
// Change a number, and the picture follows.
const limits = { min: 0.2, max: 0.9 };
const bounce = stage.param("bounce", 0.65, limits);
const speed = 550 * (1 - Math.sqrt(bounce));

stage.rect({ y: 420, width: 800, height: 60, fill: "faint" });
const ball = stage.circle({ x: 80, y: 80, radius: 34 });
ball.order = 1;

// This runs alongside, and leaves a trail.
const trail = stage.spawn(async (stage) => {
  for (;;) {
    const { x, y } = ball;
    stage.circle({ x, y, radius: 4, fill: "amber" });
    await stage.wait(0.04);
  }
});

await fly(356, "easeInQuad");
for (let height = 276 * bounce; height > 4; height *= bounce) {
  await fly(356 - height, "easeOutQuad");
  await fly(356, "easeInQuad");
}
trail.cancel();

// Two moves at once: steadily to the right, and up or down.
async function fly(y, ease) {
  const duration = Math.sqrt(Math.abs(y - ball.y)) / 24;
  const x = ball.x + speed * duration;
  stage.to(ball, { x }, { duration, ease: "linear" });
  await stage.to(ball, { y }, { duration, ease });
}
