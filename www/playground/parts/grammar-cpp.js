import { parser } from "@lezer/cpp";
import { colouring } from "./tokens.js";

export const colour = colouring(parser);
