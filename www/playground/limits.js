// The most that a script may take. Each limit is a count, so a script that keeps within them records on any machine.
import schema from "../../crates/document/schema.json" with { type: "json" };

/** What a document may hold. */
export const LIMITS = schema.limits;

export const MAX_SOURCE_BYTES = 200_000;
/** The characters of `code` in a link. */
export const MAX_LINK_LENGTH = 60_000;
export const MAX_DOCUMENT_BYTES = LIMITS.bytes;

/** A step is a turn of a loop, a branch or a call. */
export const MAX_STEPS = 100_000_000;
/** What a call of the stage or of a follower counts as. */
export const STEPS_PER_CALL = 25;
/** Of a function that calls itself. Other calls nest as deep as the browser's stack allows. */
export const MAX_RECURSION_DEPTH = 20_000;
export const MAX_MEMORY_BYTES = 256 * 2 ** 20;

export const MAX_MOVES = 200_000;
export const MAX_WAITS = 400_000;
export const MAX_CAPTIONS = 10_000;
export const MAX_TEXT_LENGTH = LIMITS.textLength;
export const MAX_CONTROLS = 32;
export const MAX_LOG_LINES = 500;
