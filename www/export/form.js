// The export dialog's choices: a format, a size, a range, a frame rate, a speed and a background.
import { hostOf } from "../../package/shared/host.js";
import { html, setAttributes, setText } from "../dom.js";
import { messageOf } from "../../package/shared/message.js";
import { runOf } from "./file.js";
import { countFrames, lengthOf } from "./frames.js";
import { FORMATS, USUAL_FPS, USUAL_HOLD, findFaults } from "./plan.js";

/** @import { HostedPlayer } from "../../package/shared/host-types.js" */
/** @import { Field, Format, Plan } from "./plan.js" */

/** @type {{ name: Field, label: string, unit: string, whole: boolean }[]} */
const FIELDS = [
  { name: "width", label: "Width", unit: "px", whole: true },
  { name: "height", label: "Height", unit: "px", whole: true },
  { name: "from", label: "Start", unit: "s", whole: false },
  { name: "to", label: "End", unit: "s", whole: false },
  { name: "fps", label: "Rate", unit: "fps", whole: false },
  { name: "hold", label: "Hold at each pause", unit: "s", whole: false },
];
/** The longer side that each format starts with, in pixels. */
const USUAL_SIDE = { png: 1920, svg: 1920, gif: 640, webm: 1280, mp4: 1280 };
const MAX_TYPED_CHARACTERS = 64;
const NEEDS_HTTPS =
  "Video needs HTTPS: browsers offer their encoders only on an https:// address, or on localhost.";

export class ExportForm {
  #player;
  #aspect;
  #radios;
  #fields;
  #summary = html("p", { class: "export-summary" });
  #limits = html("p", { class: "hint" });
  #unavailable = html("p", { class: "hint" });
  #error = html("p", { id: "export-error", class: "error", role: "alert" });
  #switches;
  #run;
  #chosen;

  /**
   * @param {HostedPlayer} player
   * @param {{ aspect: number, from: number, to: number }} suggested The scene's shape, and a range.
   * @param {Map<string, string>} chosen What the visitor has typed or picked, by the input's name.
   *   The form starts with it, and adds to it.
   */
  constructor(player, { aspect, from, to }, chosen) {
    this.#chosen = chosen;
    this.#player = player;
    this.#aspect = aspect;
    this.#run = runOf(player);
    const values = { width: 0, height: 0, from, to, fps: USUAL_FPS, hold: USUAL_HOLD };
    this.#fields = FIELDS.map((field) => numberField(field, chosen.get(field.name) ?? values[field.name]));
    const formats = Object.entries(FORMATS).filter(([name]) => name !== "svg" || hostOf(player).drawsIn2d);
    this.#radios = formats.map(([value]) =>
      html("input", {
        type: "radio",
        name: "format",
        value,
        checked: value === (chosen.get("format") ?? "png"),
      }),
    );
    // Asking about each codec here would crash WebKitGTK, even for a visitor who wants a PNG.
    if (!("VideoEncoder" in window)) {
      for (const radio of this.#radios) radio.disabled = ["webm", "mp4"].includes(radio.value);
      this.#unavailable.append(isSecureContext ? "This browser cannot encode video." : NEEDS_HTTPS);
    }
    this.#switches = {
      pace: checkbox("pace", `Play as on the page: ${paceOf(player.rate)}`, chosen.get("pace") ?? "true"),
      eachStep: checkbox("eachStep", "A picture for each step", chosen.get("eachStep")),
      transparent: checkbox("transparent", "Transparent background", chosen.get("transparent")),
    };
    const choices = formats.map(([, { label }], index) => html("label", {}, this.#radios[index], label));
    this.element = html(
      "fieldset",
      { class: "export-choices", "aria-label": "Export settings" },
      html("div", { class: "dialog-tabs", role: "radiogroup", "aria-label": "Format" }, ...choices),
      html("div", { class: "export-fields" }, ...this.#fields.map(({ row }) => row)),
      ...Object.values(this.#switches).map(({ row }) => row),
      this.#error,
      html("div", {}, this.#summary, this.#limits, this.#unavailable),
    );
    this.element.oninput = ({ target }) => {
      if (!(target instanceof HTMLInputElement)) return;
      chosen.set(target.name, target.type === "checkbox" ? String(target.checked) : target.value);
      this.#followFormat();
      this.#suggestSize();
      // Were a message to go only on leaving the field, the button would move from under the click.
      if (this.#error.textContent) this.read();
    };
    this.#followFormat();
    this.#suggestSize();
  }

  /** Whether a still is wanted for each step, and not for the frame on the screen. */
  get isForEachStep() {
    return isOn(this.#switches.eachStep);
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
      hold: 0,
      step: this.#player.step ?? undefined,
      rate: (isOn(this.#switches.pace) && this.#player.rate) || 1,
      transparent: isOn(this.#switches.transparent),
    };
    /** @type {[Field, string][]} */
    const unreadable = [];
    for (const field of this.#fields.filter(({ row }) => !row.hidden)) {
      try {
        plan[field.name] = this.#numberIn(field);
      } catch (error) {
        plan[field.name] = NaN;
        unreadable.push([field.name, messageOf(error)]);
      }
    }
    const faults = new Map([...findFaults(plan, this.#run), ...unreadable]);
    for (const { name, input } of this.#fields)
      setAttributes(input, { "aria-invalid": faults.has(name) && "true" });
    setText(this.#error, [...faults.values()].join(" "));
    setText(this.#summary, faults.size > 0 ? "" : this.#summaryOf(plan));
    return faults.size > 0 ? undefined : plan;
  }

  focusFault() {
    this.#fields.find(({ input }) => input.hasAttribute("aria-invalid"))?.input.focus();
  }

  get #format() {
    return /** @type {Format} */ (this.#radios.find((radio) => radio.checked)?.value);
  }

  /** @param {ReturnType<typeof numberField>} field */
  #numberIn({ input, unit, whole }) {
    return hostOf(this.#player).readNumber(input.value, { unit, whole });
  }

  #followFormat() {
    const { isStill, hasAlpha, maxSide, maxFps, maxFrames } = FORMATS[this.#format];
    const hasPauses = this.#run.pauses.length > 0;
    for (const { name, row, whole } of this.#fields)
      row.hidden = (isStill && !whole) || (name === "hold" && !hasPauses);
    const { pace, eachStep, transparent } = this.#switches;
    pace.row.hidden = isStill || this.#player.rate === 1;
    eachStep.row.hidden = !isStill || !hasPauses;
    transparent.row.hidden = !hasAlpha || !hostOf(this.#player).drawsIn2d;
    const more = `, ${maxFps} fps and ${maxFrames.toLocaleString("en")} frames`;
    setText(this.#limits, `Up to ${maxSide} px a side${isStill ? "" : more}.`);
  }

  /** @param {Plan} plan */
  #summaryOf(plan) {
    if (this.isForEachStep) return `${counted(this.#player.steps.length, "picture")}, in a ZIP file`;
    if (FORMATS[plan.format].isStill) return `The frame at ${plan.from.toFixed(2)} s`;
    const seconds = Number(lengthOf(plan, this.#run).toFixed(3));
    return `${counted(countFrames(plan, this.#run), "frame")}, ${seconds} s, ${paceOf(plan.rate ?? 1)}`;
  }

  /** Fills in the sides that the visitor has not typed, in the shape of the scene on the page. */
  #suggestSize() {
    const [width, height] = this.#fields;
    let across = USUAL_SIDE[this.#format] * Math.min(this.#aspect, 1);
    if (this.#chosen.has("width")) across = this.#numberIn(width);
    else if (this.#chosen.has("height")) across = this.#numberIn(height) * this.#aspect;
    /** @type {(input: HTMLInputElement, pixels: number) => void} Even, as MP4 needs. */
    const suggest = (input, pixels) => {
      if (!this.#chosen.has(input.name) && pixels > 0) input.value = String(2 * Math.round(pixels / 2));
    };
    suggest(width.input, across);
    suggest(height.input, across / this.#aspect);
  }
}

/**
 * A text field, since a number field would silently drop a decimal comma.
 * @param {(typeof FIELDS)[number]} field
 * @param {number | string} value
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
  return {
    ...field,
    input,
    row: html("label", { class: field.whole ? "export-side" : `export-${field.name}` }, caption, input),
  };
}

/**
 * @param {string} name
 * @param {string} label
 * @param {string | undefined} chosen
 */
function checkbox(name, label, chosen) {
  const input = html("input", { type: "checkbox", name, checked: chosen === "true" });
  return { input, row: html("label", { class: "export-switch" }, input, label) };
}

/** @param {ReturnType<typeof checkbox>} choice */
const isOn = ({ input, row }) => input.checked && !row.hidden;

/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {number} rate */
function paceOf(rate) {
  return `${rate < 0 ? "backwards" : "forwards"} at ${Number(Math.abs(rate).toPrecision(3))}× speed`;
}
