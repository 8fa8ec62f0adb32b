import { parser } from "@lezer/javascript";
import { colouring } from "./tokens.js";

export const colour = colouring(parser);
