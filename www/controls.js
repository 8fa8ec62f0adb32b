// Controls generated from a scene's parameters, and a button for each of its events.
import { byId, fillTrack, html, setAttributes } from "./dom.js";
import { capitalised, sentenceOf } from "./message.js";
import { attempt } from "./notice.js";
import { sliderScale } from "./slider-scale.js";

/** @import { ParameterInfo } from "../pkg/gasket_motion.js" */
/** @import { LabPlayer, Value, Widget } from "./internal.js" */
/** @import { Showing } from "./lab.js" */

/**
 * @typedef {object} Editor The inputs for one parameter.
 * @property {HTMLElement} field The one that the label and any error belong to.
 * @property {HTMLElement[]} parts
 * @property {(value: Value) => void} show
 */

/** @typedef {(value: Value) => void} Commit */

/**
 * @param {Showing} showing
 * @returns {Widget}
 */
export function mountControls({ player, scene }) {
  const controls = scene.parameters.map((parameter) => control(player, parameter));
  const rows = (/** @type {boolean} */ secondary) =>
    controls.filter((_, index) => scene.parameters[index].secondary === secondary).map(({ row }) => row);
  const buttons = scene.events.map((event) => {
    const button = html("button", { type: "button" }, captionOf(event));
    button.onclick = () => attempt(() => player._sendAndPlay(event));
    return button;
  });

  const container = byId("controls", HTMLElement);
  container.replaceChildren(...rows(false));
  if (buttons.length > 0) container.prepend(html("div", { class: "row events" }, ...buttons));
  if (rows(true).length > 0) {
    container.append(
      html("details", {}, html("summary", {}, "More settings"), html("div", {}, ...rows(true))),
    );
  }
  return { update: () => controls.forEach(({ update }) => update()) };
}

/**
 * @param {LabPlayer} player
 * @param {ParameterInfo} parameter
 */
function control(player, parameter) {
  const id = `parameter-${parameter.name}`;
  const error = html("p", { id: `${id}-error`, class: "error", role: "alert" });
  /** @type {Value | undefined} */
  let shown;
  /** Whether the field holds unfinished text, which playback must not replace. */
  let typing = false;

  /** @param {string} message */
  const showError = (message) => {
    error.textContent = message;
    setAttributes(editor.field, { "aria-invalid": message ? "true" : undefined });
  };
  const update = () => {
    const value = player.get(parameter.name);
    if (value === shown || typing) return;
    shown = value;
    editor.show(value);
    showError("");
  };
  /** @type {Commit} A refused value stays in its field, to be corrected. */
  const commit = (value) => {
    typing = false;
    try {
      player.set(parameter.name, value);
      shown = undefined;
      update();
    } catch (refusal) {
      showError(sentenceOf(refusal));
    }
  };

  const editor = editorFor(parameter, html("label", { for: id }, parameter.label), commit);
  setAttributes(editor.field, {
    id,
    name: parameter.name,
    autocomplete: "off",
    "aria-describedby": error.id,
  });
  editor.field.oninput = () => (typing = true);
  editor.field.onblur = () => (typing = false);
  return { row: html("div", { class: "control" }, ...editor.parts, error), update };
}

/**
 * @param {ParameterInfo} parameter
 * @param {HTMLLabelElement} label
 * @param {Commit} commit
 * @returns {Editor}
 */
function editorFor(parameter, label, commit) {
  if (parameter.type === "number") return numberEditor(parameter, label, commit);
  if (parameter.type === "toggle") {
    const field = html("input", { type: "checkbox" });
    field.onchange = () => commit(field.checked);
    const parts = [html("div", { class: "check" }, field, label)];
    return { field, parts, show: (value) => (field.checked = value === true) };
  }
  const field =
    parameter.type === "choice"
      ? html("select", {}, ...parameter.options.map((value) => html("option", { value }, captionOf(value))))
      : html("input", { type: "text", class: "wide", spellcheck: "false" });
  field.onchange = () => commit(field.value);
  return { field, parts: [label, field], show: (value) => (field.value = String(value)) };
}

/**
 * A text field, since a number field would silently drop a decimal comma; a slider where the
 * range suits one; and a button for each preset.
 * @param {ParameterInfo & { type: "number" }} parameter
 * @param {HTMLLabelElement} label
 * @param {Commit} commit
 * @returns {Editor}
 */
function numberEditor(parameter, label, commit) {
  // A phone's numeric keypad may have no minus sign.
  const field = html("input", { type: "text", inputmode: parameter.min >= 0 && "decimal" });
  field.onchange = () => commit(field.value);

  const scale = sliderScale(parameter);
  const slider = html("input", { type: "range", "aria-label": `${parameter.label} slider`, ...scale?.track });
  slider.oninput = () => scale && commit(scale.valueAt(slider.valueAsNumber));

  const presets = parameter.presets.map(({ label, value }) => {
    const button = html("button", { type: "button" }, label);
    button.onclick = () => commit(value);
    return button;
  });

  const withUnit = html(
    "span",
    { class: scale ? "field" : "field wide" },
    field,
    html("span", {}, parameter.unit),
  );
  const parts = scale ? [label, slider, withUnit] : [label, withUnit];
  if (presets.length > 0) parts.push(html("div", { class: "row" }, ...presets));
  return {
    field,
    parts,
    show(value) {
      const number = Number(value);
      field.value = String(Number.isInteger(number) ? number : Number(number.toPrecision(6)));
      presets.forEach((button, index) => {
        setAttributes(button, { "aria-pressed": String(parameter.presets[index].value === number) });
      });
      if (!scale) return;
      // Several positions may round to one value, and the keys must be able to pass through them.
      if (scale.valueAt(slider.valueAsNumber) !== number) slider.valueAsNumber = scale.positionOf(number);
      setAttributes(slider, { "aria-valuetext": `${field.value} ${parameter.unit}`.trim() });
      fillTrack(slider);
    },
  };
}

/** @param {string} name An event's or an option's. */
function captionOf(name) {
  return /^[cg]pu$/.test(name) ? name.toUpperCase() : capitalised(name);
}
