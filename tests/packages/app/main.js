// Uses each entry of the package once.
import init, { ease } from "gasket-motion";
import "gasket-motion/element";
import { record } from "gasket-motion/script";
import talk from "./talk.js";

async function use() {
  await init();
  const element = document.body.appendChild(document.createElement("gasket-scene"));
  Object.assign(element, { depth: 2, width: 200 });
  const dot = { x: 0 };
  const show = await record((stage) => stage.to(dot, { x: 8 }, { duration: 2, ease: "linear" }));
  show.seek(0.5);
  const figure = (window.figure = document.body.appendChild(document.createElement("gasket-scene")));
  figure.append(Object.assign(document.createElement("script"), { type: "application/json", text: talk }));
  figure.live = true;
  await figure.ready;
  const [{ family }] = document.fonts;
  return [ease("easeInQuad", 0.5), (await element.ready).state().triangles, dot.x, family];
}

use().then(
  (result) => (window.result = result),
  (error) => (window.result = String(error)),
);
