import { record } from "gasket-motion/script";
import { Euler, Quaternion } from "three";
import { cubes, render } from "./cubes.js";

const turned = new Quaternion().setFromEuler(new Euler(Math.PI / 2, 0, Math.PI / 2));
const hop = { duration: 0.4, stagger: 0.1, ease: "power2.out", repeat: 1, pingPong: true };

const show = await record(async (stage) => {
  for (const color of ["tomato", "teal"]) {
    stage.to(cubes, { position: { y: 1.5 } }, hop);
    const quaternion = color === "tomato" ? turned : new Quaternion();
    await stage.to(cubes, { quaternion, material: { color } }, { duration: 0.8, stagger: 0.1 });
  }
});
show.onchange = render;
show.loop = true;
show.play();
