import { record } from "gasket-motion/script";

const show = await record((stage) => {
  const path = stage.get("#route", "d");
  stage.to("#route", { draw: [0, 1], stroke: ["teal", "tomato"] }, { ease: "linear" });
  stage.to("#plane", { rotate: "auto" }, { path, ease: "linear" });
});
show.scroll(".scroller");
