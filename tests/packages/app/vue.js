import "gasket-motion/element";
import { createApp, nextTick, reactive } from "vue/dist/vue.esm-browser.prod.js";

const props = reactive({ playing: false, depth: 5 });
const template = `<gasket-scene width="200" :depth="depth" :autoplay="playing" :controls="false" />`;
createApp({ setup: () => props, template }).mount("main");
window.render = (changes) => (Object.assign(props, changes), nextTick());
