import { record } from "gasket-motion/script";

const show = await record(async (stage) => {
  await stage.to(".title", { opacity: [0, 1], scale: [0.8, 1] }, { ease: "back.out" });
  await stage.to(".card", { opacity: [0, 1], y: [40, 0] }, { stagger: 0.08 });
});
show.play();
document.querySelector("#replay")?.addEventListener("click", () => show.play());
