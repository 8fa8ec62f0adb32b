// Moves that start now, or when their targets scroll into view.
import { Animation, clockAt } from "./animation.js";
import { demand } from "./checks.js";
import { isReduced } from "./frames.js";
import { findTargets, isEssential } from "./host.js";
import { watchEntries } from "./in-view.js";
import { LiveScore } from "./live-score.js";
import { started } from "./module.js";
import { MOVE_OPTIONS, readTiming } from "./options.js";
import { toTicks } from "./time.js";

const OPTIONS = [...MOVE_OPTIONS, "essential", "inView", "onchange"];

/** @type {typeof import("./index.js").animate} */
export function animate(targets, values, options) {
  // The first call unpacks the module, and that time must not be taken out of its move.
  started();
  const clock = clockAt();
  /** @type {(targets: unknown, index?: number) => LiveScore} */
  const scoreOf = (targets, index) =>
    new LiveScore(clock, (cast) => cast.play(targets, values, () => timingOf(options), clock, index));
  const waiting = options?.inView === true ? findTargets(targets) : [];
  for (const target of waiting) demand(target.nodeType === 1, "a target of inView", "an element", target);
  const scores =
    waiting.length > 0 ? waiting.map(scoreOf) : [scoreOf(options?.inView === true ? [] : targets)];

  const animation = new Animation(scores, isEssential(options), options?.onchange);
  if (waiting.length === 0) animation.begin(scores[0], clock);
  else {
    const { stagger } = timingOf(options);
    const stopWatching = watchEntries(waiting, "x" in values, (entered) => {
      const now = clockAt();
      for (const [place, index] of entered.entries())
        animation.begin(scores[index], now + toTicks(stagger(place, entered.length)));
    });
    animation.finished.then(stopWatching);
  }
  animation.open();
  return { finished: animation.finished, stop: () => animation.stop(), revert: () => animation.revert() };
}

/** @param {any} options */
function timingOf(options = {}) {
  const timing = readTiming(options, OPTIONS);
  const { inView = false, onchange } = options;
  demand(typeof inView === "boolean", "inView", "true or false", inView);
  demand(onchange === undefined || typeof onchange === "function", "onchange", "a function", onchange);
  if (isReduced(isEssential(options)) && timing.settings.passes === "forever") timing.settings.passes = 1;
  return timing;
}
