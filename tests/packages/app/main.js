// Uses each entry of the package once.
import init, { ease } from "gasket-motion";
import "gasket-motion/element";
import { record } from "gasket-motion/script";

async function use() {
  await init();
  const element = document.body.appendChild(document.createElement("gasket-scene"));
  Object.assign(element, { depth: 2, width: 200 });
  const dot = { x: 0 };
  const show = await record((stage) => stage.to(dot, { x: 8 }, { duration: 2, ease: "linear" }));
  show.seek(0.5);
  return [ease("easeInQuad", 0.5), (await element.ready).state().triangles, dot.x];
}

use().then(
  (result) => (window.result = result),
  (error) => (window.result = String(error)),
);
