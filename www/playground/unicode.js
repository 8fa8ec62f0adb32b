// Half of an emoji, as `text[0]` gives, is not Unicode, and Rust refuses it.

/** @param {string} text */
export const wellFormed = (text) => text.replace(/\p{Surrogate}/gu, "\ufffd");

/** @param {unknown} value */
export const wellFormedJson = (value) =>
  JSON.stringify(value, (_, member) => (typeof member === "string" ? wellFormed(member) : member));
