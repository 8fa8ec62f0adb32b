// Every CSS property that the browser can animate, moved by us and by `element.animate()`.
import { bytesOf, numbersIn, put, record, styleOf } from "./page.js";

/**
 * Each `#` becomes a random number. A property is tried with every form that it takes. Colours are in
 * Oklab, since the browser mixes older spellings in sRGB, and we never do.
 */
const FORMS = [
  "#",
  "0.#",
  "-#",
  "#px",
  "-#px",
  "#%",
  "#em",
  "#deg",
  "#s",
  "#fr",
  "#00",
  "calc(#% + #px)",
  "#px #px",
  "#% #em",
  "#px #px #px #px",
  "#px, #px",
  "# #",
  "# / #",
  "# # #px",
  "#px / #px",
  "COLOR",
  "#px solid COLOR",
  "#px #px #px COLOR",
  "inset #px #px COLOR, #px #px COLOR",
  "COLOR COLOR",
  "#px COLOR",
  "blur(#px) contrast(#)",
  "drop-shadow(#px #px COLOR)",
  "inset(#px #% round #px)",
  "circle(#% at #px #px)",
  "polygon(0 0, #% 0, #px #px)",
  "rect(#px, #px, #px, #px)",
  'path("M0 0L# #")',
  "ray(#deg)",
  "translate(#px, #%) rotate(#0deg)",
  "matrix(#, 0, 0.#, #, #, #)",
  "oblique #deg",
  "auto #deg",
  '"wght" #00',
  "minmax(#px, #fr) #fr",
  "superellipse(#)",
  "linear-gradient(#0deg, COLOR, COLOR #0%)",
];
/** One of these is tried against each form too, where the property takes it. */
const KEYWORDS = ["none", "normal", "auto", "hidden", "visible"];
const EASES = ["linear", "cubic-bezier(0.3, -0.6, 0.7, 1.6)"];
const TIMES = [0.15, 0.4, 0.85];

/** Browsers disagree on when an end outside 0 to 1 is clamped. */
const FRACTIONS = /opacity|threshold/;
const INK = "rgb(1, 2, 3)";
/** Lines have a style, or their widths would be 0. Small percentages of this type are still legible. */
const CSS_TEXT = `.parent { font-size: 800px; color: ${INK} }
  p { position: absolute; overflow: hidden; font-size: 10px; border: solid; outline: solid; column-rule: solid }`;

const isNumeric = (text) => /^((-?[\d.]+[a-z%]* ?)+|calc\(.*\)|normal|none|auto)$/.test(text);

/** These are the parts of a pose, which have cases of their own. */
const POSE = ["x", "y", "rotate", "scale"];

/** Where we differ on purpose. A star stands for any ending or beginning. */
const INTENDED = [
  {
    why: "auto is measured, where CSS would jump",
    names: "*width *height *inline-size *block-size top right bottom left inset* margin*",
    when: (from, to) => [from, to].includes("auto"),
  },
  {
    why: "a number moves, where the browser would jump",
    names: `grid-row* grid-column* grid-area grid-auto-* scroll-margin* scroll-padding* *initial-letter math-depth
      flex-line-count hyphenate-limit-chars overflow-clip-margin -webkit-text-stroke* *gap`,
    when: (from, to) => [from, to].every(isNumeric),
  },
  {
    why: "a colour moves from currentcolor, where the browser would jump",
    browser: "chromium",
    names: "rule row-rule column-rule",
    when: (from, to) => /oklab/.test(from) !== /oklab/.test(to),
  },
  {
    why: "a line that has no style starts from the width that shows, which is 0",
    names: "border* outline",
    when: (from, to) => !from.includes("solid") && to.includes("solid"),
  },
  {
    why: "a track's size stops at 0, and a factor never mixes with a length",
    names: "grid-template-rows grid-template-columns",
    when: (from, to, theirs) => theirs.startsWith("-") || from.endsWith("fr") !== to.endsWith("fr"),
  },
  { why: "WebKit's animation swaps its two numbers", browser: "webkit", names: "-webkit-initial-letter" },
  {
    why: "gradients mix, where the browser would jump or fade",
    names: "background* *mask* border-image* list-style* shape-outside content",
    when: (from, to) => [from, to].every((text) => text.includes("gradient")),
  },
  {
    why: "a colour that is auto moves from the colour that shows",
    names: "caret-color",
    when: (from) => from === "auto",
  },
  { why: "Firefox's animation clips it to sRGB", browser: "firefox", names: "accent-color" },
  {
    why: "it stops at 0, where WebKit's animation goes below",
    browser: "webkit",
    names: "padding*",
    when: (from, to, theirs) => theirs.includes("-"),
  },
  {
    why: "Chromium's animation counts a keyword as 0, but only where it is not a keyframe",
    browser: "chromium",
    names: "interest-delay* grid-template-rows grid-template-columns",
    when: (from, to) => [from, to].some((text) => KEYWORDS.includes(text)),
  },
  {
    why: "the browser's animation only spells it differently",
    names: "text-decoration",
    when: (from, to, theirs) => theirs === INK,
  },
  { why: "it is no value that shows", names: "timeline-trigger* counter-*" },
  {
    why: "the browser rounds or limits a plain value, but not its own animation of it",
    names: "*-slice stroke-miterlimit r rx ry",
  },
  {
    why: "WebKit does so too, and resolves percentages only in an animation",
    browser: "webkit",
    names: "line-height text-decoration-thickness text-underline-offset",
  },
  {
    why: "WebKit jumps in some parts of a shorthand",
    browser: "webkit",
    names: "background mask mask-border -webkit-mask-box-image grid",
  },
  {
    why: "Firefox's animation of these shorthands leaves out the line's style",
    browser: "firefox",
    names:
      "border-block border-block-start border-block-end border-inline border-inline-start border-inline-end",
  },
];

function isIntended(inBrowser, name, ...values) {
  return INTENDED.some(({ names, when = () => true, browser = inBrowser }) => {
    const pattern = new RegExp(`^(${names.replace(/\s+/g, "|").replaceAll("*", ".*")})$`);
    return browser === inBrowser && pattern.test(name) && when(...values);
  });
}

/** Each property has its own numbers, so that a browser's new properties change no other's. */
function seeded(seed, name) {
  const next = (salt = 0) => (seed = (Math.imul(seed + salt, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  for (const letter of name) next(letter.charCodeAt(0));
  return next;
}

/** The names that the browser knows, shorthands included, without their prefixed twins. */
function propertyNames() {
  const names = new Set(getComputedStyle(document.body));
  for (const key in document.body.style)
    names.add(key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`));
  const isTwin = (name) => /^-\w+-/.test(name) && names.has(name.replace(/^-\w+-/, ""));
  return [...names].filter((name) => CSS.supports(name, "initial") && !isTwin(name)).sort();
}

function pairsFor(name, random) {
  const between = (least, most) => (least + (most - least) * random()).toFixed(2);
  const filled = (form) =>
    form
      .replace(/#/g, () => 1 + Math.floor(9 * random()))
      .replace(/COLOR/g, () => `oklab(${between(0.5, 0.7)} ${between(-0.05, 0.05)} ${between(-0.05, 0.05)})`);
  const takes = (text) => CSS.supports(name, text);
  const forms = FRACTIONS.test(name) ? ["0.#", "#0%"] : FORMS;
  const pairs = forms.map((form) => [filled(form), filled(form)]).filter((pair) => pair.every(takes));
  const ends = [...pairs.map(([, to]) => to), ...KEYWORDS.filter(takes)];
  const anyEnd = () => ends[Math.floor(random() * ends.length)];
  const crossed = ends.length > 1 ? ends.map((from) => [from, anyEnd()]) : [];
  return [...pairs, ...crossed].filter(([from, to]) => from !== to);
}

const COLORS = /(?:rgba?|oklab|color)\([^()]*\)/g;

function agree(name, ours, theirs) {
  if (ours === theirs) return true;
  // A pair is spelt once if its two are equal, which a rounding may decide.
  const texts = [ours, theirs].map((text) => (/^\S+px$/.test(text) ? `${text} ${text}` : text));
  const [found, wanted] = texts.map((text) => ({
    colors: (text.match(COLORS) ?? []).flatMap(bytesOf),
    numbers: numbersIn(text.replace(COLORS, "")),
    words: text.replace(COLORS, "").replace(/-?\d*\.?\d+(e[-+]?\d+)?/g, "#"),
  }));
  const isNear = (key, tolerance) =>
    found[key].length === wanted[key].length &&
    found[key].every((one, at) => Math.abs(one - wanted[key][at]) <= tolerance);
  // A line is cut to whole pixels and a font's axes to quarters, so a rounding may cost them a step.
  const isLine = /^(border|outline|(\w+-)?rule)(?!.*(radius|image))/.test(name);
  const tolerance = isLine ? 1 : /^font-(weight|stretch)/.test(name) ? 0.25 : 0.02;
  return found.words === wanted.words && isNear("numbers", tolerance) && isNear("colors", 3);
}

/** Three elements for each pair of values: one that we move, one that the browser moves, and one at rest. */
function trialsFor(name, random) {
  const pairs = pairsFor(name, random);
  const key =
    name === "offset"
      ? "cssOffset"
      : name.replace(/^-/, "").replace(/-(.)/g, (_, letter) => letter.toUpperCase());
  put("<p></p><p></p><p></p>".repeat(pairs.length), CSS_TEXT);
  const elements = [...document.querySelectorAll("p")];
  const trials = pairs.map(([from, to], at) => {
    const [ours, theirs, still] = elements.slice(3 * at);
    const namesStart = random() < 0.5;
    const easing = EASES[Math.floor(random() * EASES.length)];
    for (const { style } of namesStart ? [still] : [ours, theirs, still]) style.setProperty(name, from);
    const keyframes = namesStart ? { [key]: [from, to] } : [{ [key]: to }];
    const animation = theirs.animate(keyframes, { duration: 1000, easing, fill: "both" });
    animation.pause();
    return {
      from,
      to,
      goal: namesStart ? [from, to] : to,
      easing,
      animation,
      elements: [ours, theirs, still],
    };
  });
  const isAnimatable = trials.some(({ animation }) => key in (animation.effect.getKeyframes().at(-1) ?? {}));
  if (!isAnimatable) for (const { animation } of trials) animation.cancel();
  return isAnimatable ? trials : [];
}

/** Gives how many properties the browser mixed, and each difference that is not intended. */
export async function compare({ browser, seed }) {
  const [mixed, differences] = [new Set(), []];
  for (const name of propertyNames()) {
    const trials = POSE.includes(name) ? [] : trialsFor(name, seeded(seed, name));
    if (trials.length === 0) continue;
    const show = await record((stage) => {
      for (const { elements, goal, easing } of trials)
        stage.to(elements[0], { [name]: goal }, { duration: 1, ease: easing });
    });
    for (const time of TIMES) {
      show.seek(time);
      for (const { animation } of trials) animation.currentTime = 1000 * time;
      for (const { from, to, easing, elements } of trials) {
        const [ours, theirs, still] = elements.map((element) =>
          styleOf(element, name).replace(` ${INK}`, ""),
        );
        if (time < 0.5 && theirs !== still) mixed.add(name);
        if (!agree(name, ours, theirs) && !isIntended(browser, name, from, to, theirs))
          differences.push(`${name} from ${from} to ${to}, ${easing} at ${time}: ${ours} is not ${theirs}`);
      }
    }
    show.revert();
    for (const { animation } of trials) animation.cancel();
  }
  return { mixed: mixed.size, differences };
}
