export { load } from "../package/shared/loader.js";
