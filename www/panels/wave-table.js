// A machine's rows, numbered as in its diagram.
import { html, setAttributes } from "../dom.js";

/**
 * @param {import("./wave.js").Machine} machine
 * @returns {import("./wave.js").MachineView}
 */
export function machineTable({ rows }) {
  const headings = ["#", "State", "Event / action", "Next"].map((text) => html("th", { scope: "col" }, text));
  const lines = rows.map(({ from, label, action, to }, index) => {
    const sources = from.map((name) => html("span", {}, name));
    const line = html(
      "tr",
      {},
      html("th", { scope: "row" }, String(index + 1)),
      html("td", {}, ...sources.flatMap((source) => [", ", source]).slice(1)),
      html("td", {}, action ? `${label} / ${action}` : label),
      html("td", {}, to),
    );
    return { line, sources };
  });
  const body = html("tbody", {}, ...lines.map(({ line }) => line));

  return {
    element: html(
      "table",
      { "aria-label": "Transitions" },
      html("thead", {}, html("tr", {}, ...headings)),
      body,
    ),
    show({ state, row }) {
      lines.forEach(({ line, sources }, index) => {
        setAttributes(line, { "aria-current": index === row && "true" });
        for (const source of sources) source.classList.toggle("current", source.textContent === state);
      });
    },
  };
}
