// Reads a font's file, for `package/shared/text-metrics.js`.
export { create as openFont } from "fontkit";
