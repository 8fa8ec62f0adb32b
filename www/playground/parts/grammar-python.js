import { parser } from "@lezer/python";
import { colouring } from "./tokens.js";

export const colour = colouring(parser);
