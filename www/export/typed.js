// Numbers as people type and paste them.

/**
 * Reads a number with a decimal point or comma, or with its thousands grouped, and perhaps its
 * unit. A whole number has no decimals, so there "1,080" is clear; elsewhere it is refused.
 * @param {string} text
 * @param {{ unit: string, whole: boolean }} field
 * @returns {number} NaN if the text is no number.
 */
export function readNumber(text, { unit, whole }) {
  const plain = text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/^[\s\u200b"'“”‘’]+|[\s\u200b"'“”‘’;]+$/g, "")
    .replace(new RegExp(` *${unit}$`), "");
  const grouping = /^\+?[1-9]\d{0,2}([ ,.'’_])\d{3}(?:\1\d{3})*$/.exec(plain)?.[1];
  const asGrouped = Number(plain.replace(/\D/g, ""));
  const asDecimal = /^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/.test(plain)
    ? Number(plain.replace(",", "."))
    : NaN;
  if (!grouping) return asDecimal;
  if (whole || Number.isNaN(asDecimal)) return asGrouped;
  if (grouping === ".") return asDecimal;
  throw new Error(`"${plain}" could mean ${asDecimal} or ${asGrouped}; write one of those.`);
}
