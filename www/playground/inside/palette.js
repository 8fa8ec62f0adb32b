// The colours that follow the theme, each as [light, dark]. Any other CSS colour is the same in both.

/** @type {Record<string, [light: string, dark: string]>} */
export const THEMED = {
  ink: ["#1f2230", "#eceef5"],
  muted: ["#6b6f80", "#a0a6ba"],
  faint: ["#e9e3d5", "#292e40"],
  paper: ["#fffdf8", "#151823"],
  accent: ["#e0561c", "#ff8f5e"],
  amber: ["#eba417", "#ffcb5c"],
  jade: ["#1f9e7a", "#4fd6a8"],
  sky: ["#2b87d9", "#63b8ff"],
  iris: ["#6d5bd8", "#a596ff"],
  rose: ["#d9437c", "#ff7fae"],
  none: ["transparent", "transparent"],
};

/** `stage.palette`: hues that go together, in the order of the colour wheel. */
export const PALETTE = ["accent", "amber", "jade", "sky", "iris", "rose"];
