// Reads the shape of a choreography from its score: lanes, fan-outs, fan-ins and loops.

/**
 * @typedef {object} Span
 * @property {number} id
 * @property {string} name
 * @property {string | null} lane
 * @property {number} start
 * @property {number} end
 * @property {number | null} parent
 * @property {number[]} after The spans that it follows.
 */

/** @typedef {{ name: string, lane: string | null, time: number }} Marker */

/** @typedef {{ duration: number, spans: Span[], markers: Marker[] }} Outline Spans are in order of start. */

/**
 * @typedef {object} Lane
 * @property {string | null} name
 * @property {Span[][]} rows Spans that overlap in time lie in different rows.
 */

/** @typedef {{ from: Span, to: Span | null }} Link `to` is null for the end of the score. */

/** A time within this many seconds of a boundary has reached it, as in the engine. */
export const INSTANT = 1e-6;

/**
 * The script's own lane, then the others in order of first use.
 * @param {Outline} outline
 * @returns {Lane[]}
 */
export function lanesOf({ spans, markers }) {
  const names = new Set([null, ...[...spans, ...markers].map(({ lane }) => lane)]);
  const lanes = new Map([...names].map((name) => [name, /** @type {Span[][]} */ ([[]])]));
  for (const span of spans) {
    const rows = lanes.get(span.lane) ?? [];
    const free = rows.find((row) => (row.at(-1)?.end ?? 0) <= span.start);
    if (free) free.push(span);
    else rows.push([span]);
  }
  return [...lanes].map(([name, rows]) => ({ name, rows }));
}

/**
 * What follows what. A span that nothing follows leads to the end of the score.
 * @param {Outline} outline
 * @returns {Link[]}
 */
export function linksOf({ spans }) {
  const byId = new Map(spans.map((span) => [span.id, span]));
  const followed = new Set(spans.flatMap(({ after }) => after));
  return spans.flatMap((span) => [
    ...span.after.flatMap((id) => byId.get(id) ?? []).map((from) => ({ from, to: span })),
    ...(span.parent === null && !followed.has(span.id) ? [{ from: span, to: null }] : []),
  ]);
}

/**
 * Each time that a flow goes back to a step that it has taken: from the last span of a pass to its first.
 * @param {Outline} outline
 * @returns {{ from: Span, to: Span }[]}
 */
export function loopsOf({ spans }) {
  /** @type {Map<number, Span[]>} For each span, the current pass up to it. */
  const passes = new Map();
  const loops = [];
  for (const span of spans) {
    const before = span.after.map((id) => passes.get(id)).find((pass) => pass?.[0].lane === span.lane) ?? [];
    const head = before.find(({ name }) => name === span.name);
    if (head) loops.push({ from: before[before.length - 1], to: head });
    passes.set(span.id, head ? [span] : [...before, span]);
  }
  return loops;
}

/**
 * @param {Span} span
 * @param {number} time
 */
export function isUnderWay({ start, end }, time) {
  return start <= time + INSTANT && time + INSTANT < end;
}

/**
 * The span that a lane is in at `time`, the innermost if there are several. Between spans it is the
 * latest that took any time, and before them the first.
 * @param {Lane} lane
 * @param {number} time
 * @returns {Span | undefined}
 */
export function currentSpan({ rows }, time) {
  const begun = rows.flatMap(
    (row) => row.findLast(({ start, end }) => start <= time + INSTANT && end > start) ?? [],
  );
  const underWay = begun.filter((span) => isUnderWay(span, time));
  return (underWay.length > 0 ? underWay : begun).sort((a, b) => a.id - b.id).at(-1) ?? rows[0][0];
}
