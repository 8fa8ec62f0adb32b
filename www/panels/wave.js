// The scene's two state machines, one at a time, as a live diagram and table.
import { hostOf } from "../../package/shared/host.js";
import { html, setAttributes } from "../dom.js";
import { machineDiagram } from "./wave-diagram.js";
import { machineTable } from "./wave-table.js";

export const styles = new URL("./wave.css", import.meta.url);

/** @import { WaveTopics } from "../../package/shared/host-types.js" */
/** @typedef {WaveTopics["table"]} Machine */
/** @typedef {WaveTopics["position"]} Position */
/** @typedef {{ element: Element, show(position: Position): void }} MachineView */

const MACHINES = { arm: "Arm", greeting: "Greeting" };

/**
 * @param {import("../showing.js").PanelContext<"wave">} context
 * @returns {import("../showing.js").Widget}
 */
export function mount({ player, showing, beside }) {
  const host = hostOf(player);
  const body = html("div");
  let chosen = "";
  let shown = "";
  /** @type {MachineView[]} */
  let views = [];

  const update = () => {
    const position = host.inspect("position", chosen);
    const key = `${chosen} ${position.row} ${position.from}`;
    if (key !== shown) views.forEach((view) => view.show(position));
    shown = key;
  };
  /** @param {string} name */
  const choose = (name) => {
    const machine = host.inspect("table", name);
    [chosen, shown, views] = [name, "", [machineDiagram(machine), machineTable(machine)]];
    body.replaceChildren(...views.map((view) => view.element));
    for (const button of buttons) setAttributes(button, { "aria-pressed": String(button.value === name) });
    update();
  };
  const buttons = Object.entries(MACHINES).map(([value, label]) => {
    const button = html("button", { type: "button", value }, label);
    button.onclick = () => {
      choose(value);
      showing.own.set("machine", value === "arm" ? undefined : value);
    };
    return button;
  });

  const title = html("h2", { id: "machine-title" }, "State machine");
  const header = html("div", { class: "row" }, title, ...buttons);
  beside.append(html("section", { class: "card machine", "aria-labelledby": title.id }, header, body));
  choose(showing.own.get("machine")?.toLowerCase() === "greeting" ? "greeting" : "arm");
  return { update };
}
