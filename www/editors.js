// The inputs for each type of parameter.
import { capitalised } from "../package/shared/message.js";
import { fillTrack, html, setAttributes } from "./dom.js";
import { sliderScale } from "./slider-scale.js";

/** @import { ParameterInfo } from "../pkg/gasket_motion.js" */
/** @import { Value } from "./showing.js" */

/**
 * @typedef {object} Editor The inputs for one parameter.
 * @property {HTMLElement} field The one that the label and any error belong to.
 * @property {HTMLElement[]} parts
 * @property {(value: Value) => void} show
 */

/** @typedef {(value: Value) => void} Commit */

/**
 * @param {ParameterInfo} parameter
 * @param {HTMLLabelElement} label
 * @param {Commit} commit
 * @returns {Editor}
 */
export function editorFor(parameter, label, commit) {
  if (parameter.type === "number") {
    const { min, max, whole } = parameter;
    if (!whole || max - min !== 1) return numberEditor(parameter, label, commit);
    return menuEditor([min, max].map(String), label, (value) => commit(Number(value)));
  }
  if (parameter.type === "choice") return menuEditor(parameter.options, label, commit);
  if (parameter.type === "toggle") {
    const field = html("input", { type: "checkbox" });
    field.onchange = () => commit(field.checked);
    const parts = [html("div", { class: "check" }, field, label)];
    return { field, parts, show: (value) => (field.checked = value === true) };
  }
  return wideEditor(html("input", { type: "text", class: "wide", spellcheck: "false" }), label, commit);
}

/**
 * @param {string[]} options
 * @param {HTMLLabelElement} label
 * @param {Commit} commit
 */
function menuEditor(options, label, commit) {
  const menu = html("select", {}, ...options.map((value) => html("option", { value }, captionOf(value))));
  return wideEditor(menu, label, commit);
}

/**
 * @param {HTMLInputElement | HTMLSelectElement} field
 * @param {HTMLLabelElement} label
 * @param {Commit} commit
 * @returns {Editor}
 */
function wideEditor(field, label, commit) {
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
  const slider = html("input", {
    id: `${label.htmlFor}-slider`,
    type: "range",
    "aria-label": `${parameter.label} slider`,
    ...scale?.track,
  });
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
  if (presets.length > 0)
    parts.push(html("div", { id: `${label.htmlFor}-presets`, class: "row" }, ...presets));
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
export function captionOf(name) {
  return /^[cg]pu$/.test(name) ? name.toUpperCase() : capitalised(name);
}
