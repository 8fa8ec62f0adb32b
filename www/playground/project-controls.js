// The controls that the open script declares, as the lab's sidebar takes them.
import { accept } from "./controls.js";

/** @import { ParameterInfo } from "../../pkg/gasket_motion.js" */
/** @import { Control, Value } from "./controls.js" */
/** @typedef {import("./drafts.js").Script["values"]} Values */

export class ProjectControls {
  /** @type {ParameterInfo[]} */
  parameters = [];
  /** @type {Control[]} */
  #declared = [];
  /** Each control's starting value, when the code last gave one. @type {Map<string, Value>} */
  #starts = new Map();
  #host;
  #script;

  /**
   * @param {Pick<import("../../package/shared/host.js").PlayerHost, "readNumber">} host
   * @param {{ values: () => Values, change: (values: Values) => void }} script
   */
  constructor(host, script) {
    this.#host = host;
    this.#script = script;
  }

  /** For another script. */
  forget() {
    this.#starts.clear();
    this.declare([]);
  }

  /** @param {Control[]} controls */
  declare(controls) {
    this.#declared = controls;
    this.parameters = controls.map(({ parameter }) => parameter);
  }

  /**
   * The moved controls that still apply: a starting value that was changed in the code is the later wish.
   * @param {Control[]} controls As a run has declared them.
   */
  valuesAfter(controls) {
    const starts = new Map(controls.map(({ parameter }) => [parameter.name, parameter.default]));
    const isRestarted = (/** @type {string} */ name) =>
      starts.has(name) && this.#starts.has(name) && starts.get(name) !== this.#starts.get(name);
    const values = this.#script.values().filter(([name]) => !isRestarted(name));
    this.#starts = new Map([...this.#starts, ...starts]);
    return values;
  }

  /** @param {string} name */
  get(name) {
    return this.#find(name)?.value ?? "";
  }

  /**
   * @param {string} name
   * @param {Value} given
   */
  set(name, given) {
    const control = this.#find(name);
    if (!control) return;
    const { parameter } = control;
    const isTyped = parameter.type === "number" && typeof given === "string";
    const number = isTyped ? this.#host.readNumber(given, { whole: parameter.whole }) : NaN;
    control.value = accept(parameter, Number.isNaN(number) ? given : number);
    const values = this.#script.values().filter(([key]) => key !== name);
    if (control.value !== parameter.default) values.push([name, String(control.value)]);
    this.#change(values);
  }

  reset() {
    for (const control of this.#declared) control.value = control.parameter.default;
    this.#change([]);
  }

  /** @param {Values} values */
  #change(values) {
    // One control may start from another's value, and that is no change to the code.
    this.#starts.clear();
    this.#script.change(values);
  }

  /** @param {string} name */
  #find(name) {
    return this.#declared.find(({ parameter }) => parameter.name === name);
  }
}
