// Words as the page shows them, and words for whatever was thrown.

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * A message with a full stop. Its first letter stays, since it may begin a parameter's name.
 * @param {unknown} error
 */
export function sentenceOf(error) {
  return messageOf(error).replace(/[^.!?]$/, "$&.");
}
