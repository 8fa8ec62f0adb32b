// Values that a score can hold only as numbers: stepped values and texts by their place in a list, and colours.
import { rounded } from "./text.js";

const LINEAR = /^color\(srgb-linear ([-+\d.e\s]*)\)$/;

export class Literals {
  /** @type {any[]} The values of stepped tracks and the texts of CSS tracks. */
  list = [];
  #indices = new Map();
  /** @type {Map<string, number[] | null>} */
  #colors = new Map();
  #builder;

  /** @param {import("./internal.js").Builder} builder */
  constructor(builder) {
    this.#builder = builder;
  }

  /**
   * The value's place in `list`, to which a new one is added.
   * @param {unknown} value
   */
  place(value) {
    if (!this.#indices.has(value)) this.#indices.set(value, this.list.push(value) - 1);
    return /** @type {number} */ (this.#indices.get(value));
  }

  /**
   * The colour as premultiplied Oklab, if the text is one.
   * @param {string} text
   */
  color(text) {
    let color = this.#colors.get(text);
    if (color === undefined) this.#colors.set(text, (color = this.#builder.color(text)));
    return color;
  }

  /**
   * The colour between two texts, if both are colours.
   * @type {(from: string, to: string, progress: number, form?: "oklab") => string | undefined}
   */
  mixColors(from, to, progress, form) {
    const [start, end] = [this.color(from), this.color(to)];
    const mixed = start && end && start.map((part, at) => part + (end[at] - part) * progress);
    return mixed ? `${this.colorAs(form, mixed)}` : undefined;
  }

  /**
   * @param {import("./internal.js").Port["colors"]} form
   * @param {number[]} color Premultiplied Oklab.
   * @param {string} [spelling] How the script wrote this very colour.
   */
  colorAs(form, color, spelling) {
    if (form === "linear")
      return spelling?.match(LINEAR)?.[1].trim().split(/\s+/).map(Number) ?? this.#builder.rgb(color, true);
    if (spelling) return spelling;
    if (form === "oklab") {
      const [lightness, a, b, alpha] = color;
      const straight = (/** @type {number} */ part) => rounded(alpha > 0 ? part / alpha : 0);
      return `oklab(${straight(lightness)} ${straight(a)} ${straight(b)} / ${rounded(alpha)})`;
    }
    const rgba = this.#builder.rgb(color, false);
    const bytes = rgba
      .slice(0, 3)
      .map((part) => Math.round(255 * part))
      .join(", ");
    return rounded(rgba[3]) < 1 ? `rgba(${bytes}, ${rounded(rgba[3])})` : `rgb(${bytes})`;
  }
}
