import { build } from "vite";
export default () => build({ mode: "element", logLevel: "warn" });
