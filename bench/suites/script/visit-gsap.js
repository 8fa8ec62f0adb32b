import { gsap } from "gsap";

gsap.to("#box", { x: 300, duration: 1, ease: "none" });
