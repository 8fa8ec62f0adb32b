// The export dialog's choices: a format, a size, a range and a frame rate.
import { html, setAttributes, setText } from "../dom.js";
import { messageOf } from "../message.js";
import { FORMATS, MAX_FRAMES, MAX_MEGABYTES, countFrames, findFaults, lastTime } from "./plan.js";
import { readNumber } from "./typed.js";

/** @import { LabPlayer } from "../internal.js" */
/** @import { Field, Format, Plan } from "./plan.js" */

/** @type {{ name: Field, label: string, unit: string, whole: boolean }[]} */
const FIELDS = [
  { name: "width", label: "Width", unit: "px", whole: true },
  { name: "height", label: "Height", unit: "px", whole: true },
  { name: "from", label: "Start", unit: "s", whole: false },
  { name: "to", label: "End", unit: "s", whole: false },
  { name: "fps", label: "Rate", unit: "fps", whole: false },
];
/** The longer side that each format starts with, in pixels. */
const USUAL_SIDE = { png: 1920, gif: 640, webm: 1280, mp4: 1280 };
const USUAL_FPS = 30;
const MAX_TYPED_CHARACTERS = 64;

export class ExportForm {
  #player;
  #aspect;
  #radios;
  #fields;
  #summary = html("p", { class: "export-summary" });
  #limits = html("p", { class: "hint" });
  #unavailable = html("p", { class: "hint" });
  #error = html("p", { id: "export-error", class: "error", role: "alert" });
  /** @type {Set<EventTarget | null>} The inputs that the visitor has changed. */
  #edited = new Set();

  /**
   * @param {LabPlayer} player
   * @param {{ aspect: number, start: number }} screen The shape of the scene on the page, and the
   *   time that the range starts at.
   */
  constructor(player, { aspect, start }) {
    this.#player = player;
    this.#aspect = aspect;
    const from = Math.floor(start * 1000) / 1000;
    const to = Math.min(lastTime(from + player.period), lastTime(player.duration));
    const values = { width: 0, height: 0, from, to, fps: USUAL_FPS };
    this.#fields = FIELDS.map((field) => numberField(field, values[field.name]));
    this.#radios = Object.keys(FORMATS).map((value) =>
      html("input", { type: "radio", name: "format", value, checked: value === "png" }),
    );
    // Asking about each codec here would crash WebKitGTK, even for a visitor who wants a PNG.
    if (!("VideoEncoder" in window)) {
      for (const radio of this.#radios) radio.disabled = ["webm", "mp4"].includes(radio.value);
      this.#unavailable.append("This browser cannot encode video.");
    }
    const choices = Object.values(FORMATS).map(({ label }, index) =>
      html("label", {}, this.#radios[index], label),
    );
    this.element = html(
      "fieldset",
      { class: "export-choices", "aria-label": "Export settings" },
      html("div", { class: "export-formats", role: "radiogroup", "aria-label": "Format" }, ...choices),
      html("div", { class: "export-fields" }, ...this.#fields.map(({ row }) => row)),
      this.#error,
      html("div", {}, this.#summary, this.#limits, this.#unavailable),
    );
    this.element.oninput = ({ target }) => {
      this.#edited.add(target);
      this.#followFormat();
      this.#suggestSize();
      // Were a message to go only on leaving the field, the button would move from under the click.
      if (this.#error.textContent) this.read();
    };
    this.#followFormat();
    this.#suggestSize();
  }

  /** @returns {Plan | undefined} Nothing while a field is wrong, which it then points out. */
  read() {
    const plan = {
      format: this.#format,
      width: NaN,
      height: NaN,
      from: this.#player.time,
      to: NaN,
      fps: NaN,
    };
    /** @type {[Field, string][]} */
    const unreadable = [];
    for (const field of this.#fields.filter(({ row }) => !row.hidden)) {
      try {
        plan[field.name] = readNumber(field.input.value, field);
      } catch (error) {
        plan[field.name] = NaN;
        unreadable.push([field.name, messageOf(error)]);
      }
    }
    const faults = new Map([...findFaults(plan, this.#player.duration), ...unreadable]);
    for (const { name, input } of this.#fields)
      setAttributes(input, { "aria-invalid": faults.has(name) && "true" });
    setText(this.#error, [...faults.values()].join(" "));
    setText(this.#summary, faults.size > 0 ? "" : summaryOf(plan));
    return faults.size > 0 ? undefined : plan;
  }

  focusFault() {
    this.#fields.find(({ input }) => input.hasAttribute("aria-invalid"))?.input.focus();
  }

  get #format() {
    return /** @type {Format} */ (this.#radios.find((radio) => radio.checked)?.value);
  }

  #followFormat() {
    const isStill = this.#format === "png";
    for (const { row, whole } of this.#fields) row.hidden = isStill && !whole;
    const { maxSide, maxFps } = FORMATS[this.#format];
    const more = `, ${maxFps} fps, ${MAX_FRAMES.toLocaleString("en")} frames and ${MAX_MEGABYTES}\u00a0MB`;
    setText(this.#limits, `Up to ${maxSide} px a side${isStill ? "" : more}.`);
  }

  /** Fills in the sides that the visitor has not typed, in the shape of the scene on the page. */
  #suggestSize() {
    const [width, height] = this.#fields;
    let across = USUAL_SIDE[this.#format] * Math.min(this.#aspect, 1);
    if (this.#edited.has(width.input)) across = readNumber(width.input.value, width);
    else if (this.#edited.has(height.input)) across = readNumber(height.input.value, height) * this.#aspect;
    /** @type {(input: HTMLInputElement, pixels: number) => void} Even, as MP4 needs. */
    const suggest = (input, pixels) => {
      if (!this.#edited.has(input) && pixels > 0) input.value = String(2 * Math.round(pixels / 2));
    };
    suggest(width.input, across);
    suggest(height.input, across / this.#aspect);
  }
}

/**
 * A text field, since a number field would silently drop a decimal comma.
 * @param {(typeof FIELDS)[number]} field
 * @param {number} value
 */
function numberField(field, value) {
  const input = html("input", {
    type: "text",
    name: field.name,
    value,
    inputmode: field.whole ? "numeric" : "decimal",
    maxlength: MAX_TYPED_CHARACTERS,
    autocomplete: "off",
    "aria-describedby": "export-error",
  });
  const caption = html("span", {}, `${field.label} `, html("span", { class: "hint" }, `(${field.unit})`));
  return { ...field, input, row: html("label", { class: field.whole && "export-side" }, caption, input) };
}

/** @param {Plan} plan */
function summaryOf(plan) {
  if (plan.format === "png") return `The frame at ${plan.from.toFixed(2)} s`;
  const count = countFrames(plan);
  return `${count} ${count === 1 ? "frame" : "frames"}, ${Number((plan.to - plan.from).toFixed(3))} s`;
}
