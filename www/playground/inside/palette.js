// The colours that follow the theme. Any other CSS colour is the same in both.
import schema from "../../../crates/document/schema.json" with { type: "json" };

/** Each as light and dark. @type {Record<string, string[]>} */
export const THEMED = schema.colours;

/** `stage.palette`: hues that go together, in the order of the colour wheel. */
export const PALETTE = ["accent", "amber", "jade", "sky", "iris", "rose"];
