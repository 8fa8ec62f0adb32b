// The 27 pictures of Manim's example gallery, in the stage's words, checked by their geometry.
import { test } from "node:test";
import flat from "./pictures/flat.js";
import plots from "./pictures/plots.js";
import solids from "./pictures/solids.js";
import { recorded } from "./recorded.js";

for (const [name, { source, check }] of Object.entries({ ...flat, ...plots, ...solids }))
  test(name, async () => check(await recorded(source)));
