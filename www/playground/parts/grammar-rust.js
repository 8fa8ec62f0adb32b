import { parser } from "@lezer/rust";
import { colouring } from "./tokens.js";

export const colour = colouring(parser);
