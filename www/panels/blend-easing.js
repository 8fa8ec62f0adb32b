// A field for any easing or spring. The engine reads it, and says where and why it cannot.
import { html, setAttributes, setText } from "../dom.js";
import { capitalised, sentenceOf } from "../message.js";
import { easingPlot } from "./blend-plot.js";

/** @import { Curve, Playhead } from "./blend-plot.js" */
/** @typedef {{ error: string, offset: number }} Refusal `offset` counts the characters before the fault. */

const EXAMPLES = [
  ["Spring", "spring(1, 100, 10)"],
  ["Bézier", "cubic-bezier(0.7, -0.4, 0.3, 1.4)"],
  ["Bounce", "easeOutBounce"],
  ["Steps", "steps(5, jump-end)"],
  ["Stops", "linear(0, 0.8 30%, 0.4 60%, 1)"],
];
/** The characters quoted on each side of a fault. */
const QUOTED = 20;

/**
 * @param {import("./blend.js").BlendPlayer} player
 * @returns {import("./blend.js").View}
 */
export function easingEditor(player) {
  const field = html("input", {
    id: "easing",
    type: "text",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    "aria-describedby": "easing-error easing-hint",
  });
  const error = html("p", { id: "easing-error", class: "error", role: "status" });
  const fault = html("code", { class: "fault", "aria-hidden": "true", hidden: true });
  const plot = easingPlot();
  /** The latest text that was valid. Its curve stays while a mistake is put right. */
  let shown = "";

  const update = () => plot.showPlayhead(/** @type {Playhead} */ (player._inspect("playhead", shown)));
  const read = () => {
    const text = field.value;
    const answer = /** @type {Curve | Refusal} */ (player._inspect("curve", text));
    const isRefused = "error" in answer;
    if (isRefused) fault.replaceChildren(...quote(text, answer.offset));
    else plot.showCurve(answer, (shown = text));
    setText(error, isRefused ? capitalised(sentenceOf(answer.error)) : "");
    setAttributes(fault, { hidden: !isRefused || text.trim() === "" });
    setAttributes(field, { "aria-invalid": isRefused && "true" });
    buttons.forEach((button, index) =>
      setAttributes(button, { "aria-pressed": String(EXAMPLES[index][1] === text) }),
    );
    update();
  };
  const enter = (/** @type {string} */ text) => {
    field.value = text;
    read();
  };
  const buttons = EXAMPLES.map(([label, text]) => {
    const button = html("button", { type: "button" }, label);
    button.onclick = () => enter(text);
    return button;
  });
  field.oninput = read;
  enter(EXAMPLES[0][1]);

  const hint =
    "Any CSS easing, a name such as easeInOutCubic, or spring(mass, stiffness, damping). The ball moves while the scene plays.";
  const form = html(
    "div",
    {},
    html("h2", {}, html("label", { for: field.id }, "Try an easing")),
    field,
    html("div", { class: "row", role: "group", "aria-label": "Examples" }, ...buttons),
    fault,
    error,
    html("p", { id: "easing-hint", class: "hint" }, hint),
  );
  return { card: html("section", { class: "card easing" }, form, plot.picture), update };
}

/**
 * The text around a fault, with the character at fault marked.
 * @param {string} text
 * @param {number} offset
 */
function quote(text, offset) {
  const characters = [...text];
  const [start, end] = [Math.max(0, offset - QUOTED), offset + 1 + QUOTED];
  return [
    (start > 0 ? "…" : "") + characters.slice(start, offset).join(""),
    html("mark", {}, characters[offset] ?? " "),
    characters.slice(offset + 1, end).join("") + (end < characters.length ? "…" : ""),
  ];
}
