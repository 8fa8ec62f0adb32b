import { animate } from "gasket-motion/script";

animate("#box", { x: 300 }, { duration: 1, ease: "linear" });
