// A field for any easing or spring. The engine reads it, and says where and why it cannot.
import { hostOf } from "../../package/shared/host.js";
import { capitalised, sentenceOf } from "../../package/shared/message.js";
import { html, setAttributes, setText } from "../dom.js";
import { easingPlot } from "./blend-plot.js";

const EXAMPLES = [
  ["Spring", "spring(1, 100, 10)"],
  ["Bézier", "cubic-bezier(0.7, -0.4, 0.3, 1.4)"],
  ["Bounce", "easeOutBounce"],
  ["Steps", "steps(5, jump-end)"],
  ["Stops", "linear(0, 0.8 30%, 0.4 60%, 1)"],
];
const [[, FIRST_EXAMPLE]] = EXAMPLES;
/** The characters quoted on each side of a fault. */
const QUOTED = 20;

/**
 * @param {import("./blend.js").BlendPlayer} player
 * @param {import("../own-settings.js").OwnSettings} own Keeps the text, right or wrong.
 * @returns {import("./blend.js").View}
 */
export function easingEditor(player, own) {
  const host = hostOf(player);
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

  const update = () => plot.showPlayhead(host.inspect("playhead", shown));
  const read = () => {
    const text = field.value;
    const answer = host.inspect("curve", text);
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
    button.onclick = () => (enter(text), keep());
    return button;
  });
  const keep = () => own.set("easing", field.value === FIRST_EXAMPLE ? undefined : field.value);
  field.oninput = () => (read(), keep());
  // The plot needs a curve, even if the text that was kept has a mistake.
  enter(FIRST_EXAMPLE);
  enter(own.get("easing") ?? FIRST_EXAMPLE);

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
