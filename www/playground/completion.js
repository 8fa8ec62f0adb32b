// Completion and hover help for the stage's names.
import { javascriptLanguage, scopeCompletionSource } from "@codemirror/lang-javascript";
import { syntaxTree } from "@codemirror/language";
import { hoverTooltip } from "@codemirror/view";
import { html } from "../dom.js";
import { KINDS } from "./inside/kinds.js";
import { THEMED } from "./inside/palette.js";
import { OPTIONS, PROPERTIES, STAGE } from "./vocabulary.js";

/** @import { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete" */
/** @import { EditorState } from "@codemirror/state" */

const MEMBERS = Object.values(STAGE)
  .flat()
  .map(([label, detail, info]) => ({ label, detail, info, type: detail ? "method" : "property" }));
const MOVING = [...new Set(Object.values(KINDS).flatMap(({ moving }) => moving))];
const COLOURS = Object.keys(THEMED).map((label) => ({ label, type: "constant" }));
const globals = scopeCompletionSource({ stage: {}, console: { log() {} }, Math, Promise, Array });

/** @type {(label: string) => Completion} */
const property = (label) => ({ label, type: "property", info: PROPERTIES[label] ?? OPTIONS[label] });

export const stageHelp = [javascriptLanguage.data.of({ autocomplete: complete }), hoverTooltip(hover)];

/**
 * @param {CompletionContext} context
 * @returns {ReturnType<typeof globals>}
 */
function complete(context) {
  const { state, pos, explicit } = context;
  const word = /** @type {{ from: number, text: string }} */ (context.matchBefore(/\w*/));
  const offer = (/** @type {Completion[]} */ options) => ({ from: word.from, options, validFor: /^\w*$/ });
  const { name } = syntaxTree(state).resolveInner(pos, -1);
  if (name === "String") return context.matchBefore(/(fill|stroke)\s*[:=]\s*["']\w*/) && offer(COLOURS);
  if (/Comment|Template|Number/.test(name)) return null;
  if (context.matchBefore(/\bstage\.\w*/)) return offer(MEMBERS);
  const keys = keysAt(state, word.from);
  if (keys) return word.text || explicit ? offer(keys.map(property)) : null;
  if (context.matchBefore(/\b(?!console)[a-z]\w*\]?\.\w+/))
    return offer([...MOVING.map(property), ...["add", "remove"].map((label) => ({ label, type: "method" }))]);
  return globals(context);
}

/**
 * The keys that belong at a place, if it is where a key goes in an argument of the stage.
 * @param {EditorState} state
 * @param {number} at
 */
function keysAt(state, at) {
  if (!/[{,]\s*$/.test(state.sliceDoc(Math.max(at - 80, 0), at))) return undefined;
  const object = syntaxTree(state).resolveInner(at, -1);
  const literal = object.name === "ObjectExpression" ? object : object.parent;
  const list = literal?.parent;
  if (literal?.name !== "ObjectExpression" || list?.name !== "ArgList" || !list.parent) return undefined;
  const method = /^stage\.(\w+)$/.exec(state.sliceDoc(list.parent.from, list.from))?.[1] ?? "";
  const place = list.getChildren(",").filter((comma) => comma.from < literal.from).length;
  if (Object.hasOwn(KINDS, method)) return [...KINDS[method].moving, ...KINDS[method].fixed];
  if (method === "param") return ["min", "max", "step", "options", "label"];
  if (method === "to" && place === 2) return Object.keys(OPTIONS);
  return method === "to" || method === "set" ? MOVING : undefined;
}

/**
 * @param {import("@codemirror/view").EditorView} view
 * @param {number} at
 */
function hover({ state }, at) {
  const word = state.wordAt(at);
  if (!word) return null;
  const name = state.sliceDoc(word.from, word.to);
  const isMember = state.sliceDoc(Math.max(word.from - "stage.".length, 0), word.from) === "stage.";
  const key = keysAt(state, word.from)?.includes(name) ? property(name) : undefined;
  const found = isMember ? MEMBERS.find(({ label }) => label === name) : key;
  if (!found?.info) return null;
  const dom = html(
    "div",
    { class: "help" },
    html("code", {}, name + (found.detail ?? "")),
    String(found.info),
  );
  return { pos: word.from, end: word.to, above: true, create: () => ({ dom }) };
}
