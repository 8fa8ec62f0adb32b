// Times are whole ticks, as in the engine, so that steps add up exactly.

export const TICKS_PER_SECOND = 705_600_000;
/** The latest time of a score, about 31 years. */
export const MAX_SECONDS = 1e9;
/** A time within a microsecond of a boundary has reached it. */
export const INSTANT = 706;

/** @param {number} seconds */
export const toTicks = (seconds) => Math.round(seconds * TICKS_PER_SECOND);

/** @param {number} ticks */
export const toSeconds = (ticks) => ticks / TICKS_PER_SECOND;
