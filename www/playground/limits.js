// The most that a script may take. `src/scenes/document/limits.rs` checks the document again.

export const MAX_SOURCE_BYTES = 200_000;
/** The characters of `code` in a link. */
export const MAX_LINK_LENGTH = 60_000;
export const MAX_DOCUMENT_BYTES = 32_000_000;

/** In milliseconds: a whole recording, and the longest stretch of it without a call to the stage. */
export const MAX_RUN_MS = 4000;
export const MAX_IDLE_MS = 2000;
/** A slow or busy machine is given this long instead, until the sandbox has been answered so many times. */
export const MAX_SLOW_RUN_MS = 12_000;
export const FAIR_ANSWERS = 40_000;
export const MAX_MEMORY_BYTES = 256 * 2 ** 20;

export const MAX_SHAPES = 50_000;
export const MAX_MOVES = 200_000;
export const MAX_TEXT_LENGTH = 1000;
export const MAX_CONTROLS = 32;
export const MAX_LOG_LINES = 500;
