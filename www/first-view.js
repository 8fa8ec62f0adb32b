// The module that the lab opens on. The bundler puts a smaller one in this file's place; the
// unbundled page has only the whole.
export { default, Player } from "../pkg/gasket_motion.js";
