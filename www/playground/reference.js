// Everything that a script can use, in one dialog.
import { html } from "../dom.js";
import { FLAT, PAINTS, SOLID } from "./inside/kinds.js";
import { THEMED } from "./inside/palette.js";
import { MOVE } from "./vocabulary/properties.js";
import { MEMBERS, STAGE } from "./vocabulary/words.js";

const KEYS = [
  ["Ctrl+Space", "Lists what can be typed here."],
  ["Ctrl+Enter", "Plays or pauses."],
  ["Alt+Enter", "Seeks to this line, as a click on its number does."],
  ["Tab", "Leaves the editor. Ctrl+] indents."],
];

/** @type {(...names: string[]) => HTMLElement} */
const code = (...names) => html("code", {}, names.join(", "));
/** @type {(title: string, ...parts: Node[]) => HTMLElement} */
const section = (title, ...parts) => html("section", {}, html("h3", {}, title), ...parts);
/** @type {(words: import("./vocabulary/words.js").Word[]) => HTMLElement} */
const list = (words) =>
  html(
    "dl",
    {},
    ...words.flatMap(({ name, takes, help }) => [
      html("dt", {}, html("code", {}, html("b", {}, name), takes)),
      html("dd", {}, help),
    ]),
  );
/** @type {(pairs: string[][]) => HTMLElement[]} */
const lines = (pairs) => pairs.map(([name, help]) => html("p", {}, code(name), ` ${help}`));

export function createReference() {
  const swatches = Object.entries(THEMED).flatMap(([name, [light, dark]]) => {
    const swatch = html("code", { class: "swatch" }, name);
    swatch.style.setProperty("--light", light);
    swatch.style.setProperty("--dark", dark);
    return [swatch, " "];
  });
  const properties = section(
    "Properties",
    html(
      "p",
      {},
      "The field is 800 × 450, with y downward. Flat shapes have ",
      code(...FLAT),
      ", and outlines also ",
      code(...PAINTS),
      ".",
    ),
    html(
      "p",
      {},
      "Solids have ",
      code(...SOLID, "fill"),
      ". Any shape takes a group as its ",
      code("parent"),
      ".",
    ),
    html(
      "p",
      {},
      "A value may be ",
      code('"+=10"'),
      ", ",
      code("[from, …, to]"),
      " or ",
      code("(index, shape) => value"),
      ".",
    ),
    html("p", {}, "Any CSS colour works. These follow the theme: ", ...swatches),
  );
  const subjects = Object.entries(STAGE).map(([title, words]) => section(title, list(words)));
  const options = Object.entries(MOVE).map(([name, [, help]]) => [name, help]);
  return html(
    "dialog",
    { class: "sheet reference", "aria-labelledby": "reference-title", closedby: "any" },
    html(
      "form",
      { method: "dialog" },
      html("h2", { id: "reference-title" }, "What the stage has"),
      html("button", {}, "Close"),
    ),
    html(
      "div",
      {},
      ...subjects,
      section("After a shape's dot", list(Object.values(MEMBERS).flat())),
      properties,
      section("A move's options", ...lines(options)),
      section("Keys", ...lines(KEYS)),
    ),
  );
}
