import { parser } from "@lezer/java";
import { colouring } from "./tokens.js";

export const colour = colouring(parser);
