// All that a sandbox may ask for. Every value comes from a stranger's script, and may be anything.
import { finite } from "../../../package/script/checks.js";
import { KINDS } from "../inside/kinds.js";
import { wellFormed } from "../unicode.js";
import { asBounds } from "./box.js";
import { GEOMETRY } from "./entry.js";
import { Follower } from "./follower.js";
import { FIELD, spaceAround, spaceOf } from "./geometry.js";
import { descendantsOf, move } from "./moves.js";
import { callPart } from "./parts.js";
import { asPoint, beside, between, endsOf, membersOf } from "./placing.js";
import { Trace } from "./trace.js";
import { checkedText, held } from "./values.js";
import { received } from "./wire.js";

/** @import { Run } from "./run.js" */
/** @typedef {Record<string, (...values: any[]) => unknown>} Services */

/** @type {(run: Run, space: number | null) => import("./geometry.js").Space | undefined} */
const spaceAt = (run, space) => (space === null ? undefined : spaceOf(run.shapes.at(space)));

/** @type {(run: Run, place: any) => import("./placing.js").Place} */
const placeAt = (run, place) =>
  Array.isArray(place) ? [0, 1].map((at) => finite("a point", place[at])) : run.shapes.at(place);

/** Those that change nothing, which a follower may use too. @type {(run: Run) => Services} */
export function readingServices(run) {
  const { followers, geometry, lettering, shapes, tracks } = run;
  return {
    get: (index, name) => tracks.read(shapes.at(index), name),
    now: () => followers.now(),
    describe(index) {
      const entry = shapes.at(index);
      const told = KINDS[entry.kind].moving.filter(
        (name) =>
          name in entry.first ||
          entry.tracks.has(name) ||
          entry.followers.some(({ names }) => names.has(name)),
      );
      return Object.fromEntries(told.map((name) => [name, tracks.read(entry, name)]));
    },
    matrix: (index, space) => [...geometry.between(spaceOf(shapes.at(index)), spaceAt(run, space))],
    fromField: (index) => [...geometry.between(FIELD, spaceAround(shapes.at(index)))],
    bounds: (index, space) => asBounds(geometry.box(shapes.at(index), spaceAt(run, space))),
    outline: (index, space) => geometry.pathData(shapes.at(index), spaceAt(run, space)),
    pointAt(index, share) {
      const point = geometry.outlines(shapes.at(index), undefined).pointAt(share);
      if (!point) throw new RangeError(`${shapes.at(index)} with no outline has no point on it`);
      return asPoint(point);
    },
    letters(index) {
      const entry = shapes.at(index);
      return lettering.letters(entry, geometry.words(entry), tracks.value(entry, "size"));
    },
    width(line, { font = "sans", bold, italic, size = KINDS.text.properties.size.default }) {
      // The font's name becomes that of a file.
      const known = held(run, "text", "font", KINDS.text.properties.font, font);
      return size * lettering.width({ font: known, bold, italic }, String(line));
    },
    beside: (index, other, side, gap) => beside(run, shapes.at(index), placeAt(run, other), side, gap),
    between(from, to, line) {
      const parent = typeof line.parent === "number" ? shapes.at(line.parent) : undefined;
      const isFixed = line.fixed === true || (parent?.isFixed ?? false);
      const space = typeof line === "number" ? spaceAround(shapes.at(line)) : { of: parent, isFixed };
      // The line may be put in a group later.
      if (typeof line === "number") followers.watch(shapes.at(line), GEOMETRY);
      return between(run, placeAt(run, from), placeAt(run, to), space);
    },
    ends: (line, other) => endsOf(run, shapes.at(line), shapes.at(other)),
    members: (index) => membersOf(run, shapes.at(index)),
    checkPaint: (paint) => void checkedText(run, "rect", "fill", String(paint)),
    part: (part, name, values) => callPart(run, String(part), String(name), Array.from(values)),
    param: (name, initial, options) => run.controls.declare(name, initial, options),
    log: (text) => run.note(text),
  };
}

/** Those that make shapes or change them at once. @type {(run: Run) => Services} */
export function makingServices(run) {
  const { followers, scripts, shapes } = run;
  return {
    make: (kind, options) => shapes.make(kind, received(options, shapes)).index,
    set(scope, indices, values, lines) {
      run.lines = lines;
      move(
        run,
        scripts.stage(scope),
        indices.map((/** @type {number} */ index) => shapes.at(index)),
        received(values, shapes),
      );
    },
    remove(index) {
      const entry = shapes.at(index);
      shapes.remove(entry);
      for (const gone of [entry, ...descendantsOf(entry)])
        for (const follower of [...gone.followers]) followers.end(follower);
    },
    setFixed: (index, name, value) => shapes.setFixed(shapes.at(index), name, received(value, shapes)),
    hideIfUnused(index) {
      const entry = shapes.at(index);
      const isUsed = [entry, ...descendantsOf(entry)].some((it) => it.tracks.size + it.followers.length > 0);
      if (!isUsed && !entry.parent) shapes.setFirst(entry, "visible", false);
    },
    passPaintTo: (index, others) =>
      void (shapes.at(index).paints = Array.from(others, (other) => shapes.at(other))),
    setBaseline: (index, y) => void (shapes.at(index).baseline = finite("a baseline", y)),
    addNumber: (index, name, initial) =>
      shapes.addNumber(shapes.at(index), String(name), received(initial, shapes)),
  };
}

/** Those that spend time or plan it. @type {(run: Run) => Services} */
export function timingServices(run) {
  const { followers, scripts, shapes } = run;
  return {
    to(scope, indices, values, options, lines) {
      run.lines = lines;
      const targets = indices.map((/** @type {number} */ index) => shapes.at(index));
      const ending = move(
        run,
        scripts.stage(scope),
        targets,
        received(values, shapes),
        received(options, shapes),
      );
      return scripts.forward(/** @type {Promise<unknown>} */ (ending));
    },
    wait(scope, seconds, lines) {
      run.lines = lines;
      return scripts.forward(scripts.stage(scope).wait(received(seconds, shapes)));
    },
    mark(scope, method, name, lines) {
      run.lines = lines;
      if (method === "pause") followers.catchUp();
      const given = typeof name === "string" ? wellFormed(name) : received(name, shapes);
      const stage = scripts.stage(scope);
      // Only a stage that has been cancelled gives a promise here.
      (method === "pause" ? stage.pause(given) : stage.mark(given))?.catch(() => {});
    },
    caption: (text) => run.caption(text === null ? null : String(text)),
    start: (scope, method, count, name) => scripts.start(scope, method, count, received(name, shapes)),
    cancel: (id) => scripts.cancel(id),
    ended: (scope, failure) => scripts.ended(scope, failure),
    follow(index, id, isPure, line) {
      const call = () => received(run.send("evaluate", id), shapes);
      followers.add(new Follower(run, shapes.at(index), call, isPure === true, line ?? undefined));
    },
    trace: (index, traced, line) =>
      followers.add(new Trace(run, shapes.at(index), shapes.at(traced), line ?? undefined)),
    unfollow(index) {
      for (const follower of [...shapes.at(index).followers]) followers.end(follower);
    },
  };
}
