// Everything that a script can use, on one screen.
import { html } from "../dom.js";
import { COATS, FLAT, SOLID } from "./inside/kinds.js";
import { THEMED } from "./inside/palette.js";
import { OPTIONS, STAGE } from "./vocabulary.js";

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
/** @type {(words: string[][]) => HTMLElement} */
const list = (words) =>
  html(
    "dl",
    {},
    ...words.flatMap(([name, takes, help]) => [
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
      code(...FLAT, ...COATS),
      "; ",
      code("draw"),
      " traces a stroke.",
    ),
    html(
      "p",
      {},
      "Solids have ",
      code(...SOLID, "fill"),
      ". Any shape takes a group as its ",
      code("parent"),
      ", and has ",
      code("remove()"),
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
  const [flat, solids, moves, presenting] = Object.entries(STAGE).map(([title, words]) =>
    section(title, list(words)),
  );
  return html(
    "dialog",
    { class: "reference", "aria-labelledby": "reference-title", closedby: "any" },
    html(
      "form",
      { method: "dialog" },
      html("h2", { id: "reference-title" }, "What the stage has"),
      html("button", {}, "Close"),
    ),
    html(
      "div",
      {},
      flat,
      section("Keys", ...lines(KEYS)),
      solids,
      properties,
      moves,
      section("A move's options", ...lines(Object.entries(OPTIONS))),
      presenting,
    ),
  );
}
