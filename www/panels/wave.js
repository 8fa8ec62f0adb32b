// The scene's two state machines, one at a time, as a live diagram and table.
import { html, setAttributes } from "../dom.js";
import { machineDiagram } from "./wave-diagram.js";
import { machineTable } from "./wave-table.js";

export const styles = new URL("./wave.css", import.meta.url);

/**
 * @typedef {object} Machine
 * @property {string[]} states
 * @property {{ from: string[], label: string, action: string | null, to: string }[]} rows
 */

/**
 * @typedef {object} Position
 * @property {string} state
 * @property {number | null} row The row that led here, as an index, unless this is the start.
 * @property {number | null} from The state that it left, as an index.
 */

/** @typedef {{ element: Element, show(position: Position): void }} MachineView */

const MACHINES = { arm: "Arm", greeting: "Greeting" };

/**
 * @param {import("../internal.js").PanelContext<"wave">} context
 * @returns {import("../internal.js").Widget}
 */
export function mount({ player, beside }) {
  const body = html("div");
  let chosen = "";
  let shown = "";
  /** @type {MachineView[]} */
  let views = [];

  const update = () => {
    const position = /** @type {Position} */ (player._inspect("position", chosen));
    const key = `${chosen} ${position.row} ${position.from}`;
    if (key !== shown) views.forEach((view) => view.show(position));
    shown = key;
  };
  /** @param {string} name */
  const choose = (name) => {
    const machine = /** @type {Machine} */ (player._inspect("table", name));
    [chosen, shown, views] = [name, "", [machineDiagram(machine), machineTable(machine)]];
    body.replaceChildren(...views.map((view) => view.element));
    for (const button of buttons) setAttributes(button, { "aria-pressed": String(button.value === name) });
    update();
  };
  const buttons = Object.entries(MACHINES).map(([value, label]) => {
    const button = html("button", { type: "button", value }, label);
    button.onclick = () => choose(value);
    return button;
  });

  const title = html("h2", { id: "machine-title" }, "State machine");
  const header = html("div", { class: "row" }, title, ...buttons);
  beside.append(html("section", { class: "card machine", "aria-labelledby": title.id }, header, body));
  choose("arm");
  return { update };
}
