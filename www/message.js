// Words for whatever was thrown.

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
