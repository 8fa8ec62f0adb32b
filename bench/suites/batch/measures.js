// What is measured, and the checks that everyone did the same work. Times are in milliseconds.
import { interleave, spreadOf } from "../../rounds.js";

/** @import { Browser } from "../../browser.js" */
/** @import { Plan } from "../../page/work.js" */
/** @import { Rounds, Spread } from "../../rounds.js" */

/** @typedef {{ count: number, rounds: Rounds, setUps: Rounds, turnMs: number }} Scale */
/** @typedef {{ tick: Spread, error: number, bytes: number }} Ticking `bytes` is for each object. */

export const PEERS = ["gsap", "anime", "tween", "motion"];

/** The largest error allowed, as a share of the range. The peers approximate Bézier curves. */
const TOLERANCE = { ours: 1e-4, peers: 5e-3 };
/** The mean difference allowed between two small pictures, in levels of 255. */
const PICTURE_TOLERANCE = 1.5;

/**
 * The rounds go from `first` in strides of `stride` seconds. In whole milliseconds, as Motion counts.
 * @type {Record<"cubic" | "bezier" | "sparse" | "shuffled" | "together", Omit<Plan, "count"> & { first: number, stride: number }>}
 */
const HEATS = {
  cubic: { easing: "cubic", stagger: 2, duration: 6, first: 2.25, stride: 0.125 },
  bezier: { easing: "bezier", stagger: 2, duration: 6, first: 2.25, stride: 0.125 },
  sparse: { easing: "cubic", stagger: 100, duration: 1, first: 48, stride: 0.125 },
  together: { easing: "cubic", stagger: 0, duration: 6, first: 1.5, stride: 0.125 },
  shuffled: { easing: "cubic", stagger: 2, duration: 1, isShuffled: true, first: 0.75, stride: 0.02 },
};

/**
 * @template T
 * @param {string[]} names
 * @param {T[]} values
 */
const byName = (names, values) => Object.fromEntries(names.map((name, index) => [name, values[index]]));

/**
 * @param {Browser} browser
 * @param {Scale} scale
 * @param {keyof typeof HEATS} heat
 * @param {string[]} names Files of `page/entrants/`. With "×10", one gets ten times the objects.
 * @returns {Promise<Record<string, Ticking>>}
 */
export async function ticking(browser, scale, heat, names) {
  const { first, stride, ...plan } = HEATS[heat];
  const entrants = [];
  for (const name of names) {
    const [file, factor = 1] = name.split("×");
    const [page, count] = [await browser.open("ticking"), scale.count * Number(factor)];
    const bytesInUse = async () => (await page.heapBytes()) + (await page.call("wasmBytes"));
    await page.call("load", file, { ...plan, count });
    const before = await bytesInUse();
    await page.call("setUp", first);
    const bytes = ((await bytesInUse()) - before) / count;
    entrants.push({ name, page, bytes, ticks: 2, error: await page.call("error") });
  }

  const times = await interleave(entrants, scale.rounds, async (entrant, round) => {
    /** @type {number} */
    const ms = await entrant.page.call("advance", stride, entrant.ticks);
    // The warm-up finds how many ticks fill a turn.
    if (round < scale.rounds.warmUp) entrant.ticks = Math.max(2, Math.round(scale.turnMs / (ms + 0.001)));
    return ms;
  });

  const results = [];
  for (const [index, { name, page, bytes, error: firstError }] of entrants.entries()) {
    const error = Math.max(firstError, await page.call("error"));
    if (!(error <= TOLERANCE[PEERS.includes(name) ? "peers" : "ours"])) {
      throw new Error(`${name} is off by ${error} of the range in the ${heat} heat`);
    }
    await page.close();
    results.push({ tick: spreadOf(times[index]), error, bytes });
  }
  return byName(names, results);
}

/**
 * @param {Browser} browser
 * @param {Scale} scale
 * @param {string[]} names
 * @returns {Promise<Record<string, Spread>>}
 */
export async function settingUp(browser, { count, setUps }, names) {
  const pages = await Promise.all(names.map(() => browser.open("ticking")));
  for (const [index, page] of pages.entries())
    await page.call("load", names[index], { ...HEATS.cubic, count });
  const times = await interleave(pages, setUps, (page) => page.call("setUp", HEATS.cubic.first));
  for (const page of pages) await page.close();
  return byName(names, times.map(spreadOf));
}

/**
 * @param {Browser} browser
 * @param {Scale} scale
 * @param {number} size Scales the tiles.
 * @returns {Promise<Record<string, { main: Spread, whole: Spread }>>}
 */
export async function drawing(browser, { count, rounds }, size) {
  const names = ["gpu", "cpu", "pixi"];
  const pages = await Promise.all(names.map(() => browser.open("drawing")));
  for (const [index, page] of pages.entries()) await page.call("load", names[index], count, size);

  // From 1.75 s to 2 s every tile is in the air.
  const timesOf = (/** @type {number} */ round) =>
    [0, 1, 2].map((frame) => 1.76 + 0.003 * (3 * round + frame));
  const frames = await interleave(pages, rounds, (page, round) => page.call("drawFrames", timesOf(round)));

  /** @type {number[][]} */
  const pictures = [];
  for (const page of pages) pictures.push(await page.call("thumbnail", 2));
  const later = await pages[0].call("thumbnail", 2.5);
  const distance = (/** @type {number[]} */ other) =>
    pictures[0].reduce((sum, level, index) => sum + Math.abs(level - other[index]), 0) / other.length;
  if (!(distance(later) > PICTURE_TOLERANCE)) throw new Error("the swarm's picture does not move");
  for (const [index, page] of pages.entries()) {
    if (!(distance(pictures[index]) <= PICTURE_TOLERANCE))
      throw new Error(`${names[index]} drew another picture`);
    await page.close();
  }
  const spreads = frames.map((all) => ({
    main: spreadOf(all.map(({ main }) => main)),
    whole: spreadOf(all.map(({ whole }) => whole)),
  }));
  return byName(names, spreads);
}

/**
 * @param {Browser} browser
 * @param {Scale} scale
 * @returns {Promise<{ record: Spread, seeks: Spread[] }>} A seek for each tenth of the deal.
 */
export async function mahjong(browser, { rounds, turnMs }) {
  const page = await browser.open("mahjong");
  const [records] = await interleave([page], rounds, (page, round) => page.call("record", 1000 + round));
  const shares = Array.from({ length: 10 }, (_, tenth) => (tenth + 0.5) / 10);
  const seeks = await interleave(shares, rounds, (share) => page.call("seek", share, 10 * turnMs));
  await page.close();
  return { record: spreadOf(records), seeks: seeks.map(spreadOf) };
}
