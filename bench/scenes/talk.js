// A talk that is mostly still
stage.text("Six things to remember", { y: 50, size: 36 });
for (let point = 1; point <= 6; point++) {
  const look = { y: 80 + 50 * point, size: 24, opacity: 0 };
  const line = stage.text(`Point ${point} stays while the speaker explains it`, look);
  await stage.to(line, { opacity: 1 }, { duration: 1, ease: "linear" });
  await stage.wait(9);
}
