export * from "../package/shared/route.js";
/** @typedef {import("../package/shared/route.js").Setting} Setting */
