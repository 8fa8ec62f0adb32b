// What a server component does.
import init, { ease } from "gasket-motion";
import "gasket-motion/element";
import "gasket-motion/inspector";
import "gasket-motion/script";
import { createElement } from "react";
import { renderToString } from "react-dom/server";

init().then(() => console.log(renderToString(createElement("gasket-scene", { t: ease("easeInQuad", 0.5) }))));
