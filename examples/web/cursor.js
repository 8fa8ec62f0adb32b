import { animate } from "gasket-motion/script";

addEventListener("pointermove", ({ x, y }) => {
  animate(".dot", { x, y }, { spring: { stiffness: 600, damping: 40 } });
  animate(".ring", { x, y }, { spring: true });
});
