import { createElement } from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import { Scene } from "./scene.tsx";

const root = createRoot(document.querySelector("main"));
window.render = async (props) => flushSync(() => root.render(createElement(Scene, props)));
