// A row of inputs for each parameter, kept in step with its value. The lab and live figures share them.
import { html, setAttributes } from "../package/shared/dom.js";
import { sentenceOf } from "../package/shared/message.js";
import { editorFor } from "./editors.js";

/** @import { ParameterInfo } from "../pkg/gasket_motion.js" */
/** @import { Controls, Value } from "./showing.js" */

/**
 * `more` holds the secondary parameters' rows, and `main` the others.
 * @param {Controls} source
 */
export function createControlList(source) {
  const [main, more] = [html("div"), html("div")];
  /** @type {ParameterInfo[] | undefined} */
  let parameters;
  /** @type {Map<string, ReturnType<typeof control>>} By declaration. */
  let controls = new Map();
  // A control whose declaration is the same stays, since the visitor may be dragging it.
  const rebuild = () => {
    parameters = source.parameters;
    const before = controls;
    controls = new Map(
      parameters.map((parameter) => {
        const key = JSON.stringify(parameter);
        return [key, before.get(key) ?? control(source, parameter)];
      }),
    );
    const all = [...controls.values()];
    arrange(
      main,
      all.flatMap(({ row, secondary }) => (secondary ? [] : [row])),
    );
    arrange(
      more,
      all.flatMap(({ row, secondary }) => (secondary ? [row] : [])),
    );
  };

  return {
    main,
    more,
    update() {
      if (source.parameters !== parameters) rebuild();
      for (const { update } of controls.values()) update();
    },
  };
}

/**
 * Moves no row that is in its place already, since a move takes the focus from it.
 * @param {HTMLElement} list
 * @param {Element[]} rows
 */
function arrange(list, rows) {
  for (const row of [...list.children]) if (!rows.includes(row)) row.remove();
  rows.forEach(
    (row, index) => list.children[index] === row || list.insertBefore(row, list.children[index] ?? null),
  );
}

/**
 * @param {Controls} source
 * @param {ParameterInfo} parameter
 */
function control(source, parameter) {
  const id = `parameter-${parameter.name.replace(/\s/g, "_")}`;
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
    setAttributes(row, { hidden: source.applies?.(parameter.name) === false });
    const value = source.get(parameter.name);
    if (value === shown || typing) return;
    shown = value;
    editor.show(value);
    showError("");
  };
  /** @param {Value} value One that is refused stays in its field, to be corrected. */
  const commit = (value) => {
    typing = false;
    try {
      source.set(parameter.name, value);
      shown = undefined;
      update();
    } catch (refusal) {
      // The player knows a parameter by its name, and the visitor by its label.
      const { name, label } = parameter;
      const sentence = sentenceOf(refusal);
      showError(sentence.startsWith(`${name} `) ? label + sentence.slice(name.length) : sentence);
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
  const row = html("div", { class: "control" }, ...editor.parts, error);
  return { row, secondary: parameter.secondary, update };
}
