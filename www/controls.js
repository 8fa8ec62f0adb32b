// Controls generated from a scene's parameters, and a button for each of its events.
import { hostOf } from "../package/shared/host.js";
import { sentenceOf } from "../package/shared/message.js";
import { byId, html, setAttributes } from "./dom.js";
import { captionOf, editorFor } from "./editors.js";
import { attempt } from "./notice.js";

/** @import { ParameterInfo } from "../pkg/gasket_motion.js" */
/** @import { Controls, Showing, Value, Widget } from "./showing.js" */

const container = byId("controls", HTMLElement);
/** The scenes whose "More settings" the visitor has opened. */
const unfolded = new Set();

/**
 * @param {Showing} showing
 * @returns {Widget}
 */
export function mountControls(showing) {
  const source = showing.guest?.controls ?? parametersOf(showing);
  const { name, events } = showing.scene;
  const buttons = events.map((event) => {
    const button = html("button", { type: "button" }, captionOf(event));
    button.onclick = () => attempt(() => hostOf(showing.player).sendAndPlay(event));
    return button;
  });
  const [main, more] = [html("div"), html("div")];
  const details = html("details", { open: unfolded.has(name) }, html("summary", {}, "More settings"), more);
  details.ontoggle = () => (details.open ? unfolded.add(name) : unfolded.delete(name));
  const reset = html("button", { id: "reset-controls", type: "button" }, "Reset the controls");
  reset.onclick = () => source.reset?.();
  container.replaceChildren(main, details, ...(source.reset ? [reset] : []));
  if (buttons.length > 0) container.prepend(html("div", { class: "row events" }, ...buttons));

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
    update() {
      if (source.parameters !== parameters) rebuild();
      for (const { update } of controls.values()) update();
      const isEmpty = (/** @type {Element} */ list) => !list.querySelector(":scope > :not([hidden])");
      setAttributes(main, { hidden: isEmpty(main) });
      setAttributes(details, { hidden: isEmpty(more) });
      if (source.reset)
        reset.hidden = source.parameters.every(({ name, default: start }) => source.get(name) === start);
      setAttributes(container, { hidden: isEmpty(container) });
    },
    destroy: () => container.replaceChildren(),
  };
}

/**
 * @param {Showing} showing
 * @returns {Controls}
 */
function parametersOf(showing) {
  const { player, signal } = showing;
  const host = hostOf(player);
  let { parameters } = showing.scene;
  host.on("content", () => (parameters = showing.scene.parameters), signal);
  return {
    get parameters() {
      return parameters;
    },
    get: (name) => player.get(name),
    set: (name, value) => host.adjust(name, value),
    applies: (name) => host.applies(name),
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
  const row = html("div", { class: "control" }, ...editor.parts, error);
  return { row, secondary: parameter.secondary, update };
}
