// Completion and hover help for the stage's names.
import { javascriptLanguage, scopeCompletionSource } from "@codemirror/lang-javascript";
import { syntaxTree } from "@codemirror/language";
import { hoverTooltip } from "@codemirror/view";
import { html } from "../dom.js";
import { THEMED } from "./inside/palette.js";
import { MOVE, MOVING, optionsOf } from "./vocabulary/properties.js";
import { MEMBERS, STAGE } from "./vocabulary/words.js";

/** @import { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete" */
/** @import { EditorState } from "@codemirror/state" */

/** @type {(table: Record<string, import("./vocabulary/words.js").Word[]>) => Completion[]} */
const wordsIn = (table) =>
  Object.values(table)
    .flat()
    .map(({ name, takes, help }) => ({
      label: name,
      detail: takes,
      info: help,
      type: takes ? "method" : "property",
    }));

/** @type {(keys: import("./vocabulary/properties.js").Keys) => Completion[]} */
const keysIn = (keys) => Object.entries(keys).map(([label, [, info]]) => ({ label, info, type: "property" }));

const OF_STAGE = wordsIn(STAGE);
const OF_SHAPES = [...wordsIn(MEMBERS), ...keysIn(MOVING)];
/** A dot after a name that is not one of JavaScript's own, or after a call or an index. */
const AFTER_SHAPE = /(\b(?!console\b)[a-z]\w*|[\])])\.\w*$/;
const COLOURS = Object.keys(THEMED).map((label) => ({ label, type: "constant" }));
const globals = scopeCompletionSource({ stage: {}, console: { log() {} }, Math, Promise, Array });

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
  if (name === "String")
    return context.matchBefore(/(fill|stroke|checker|grid)\s*[:=]\s*["']\w*/) && offer(COLOURS);
  if (/Comment|Template|Number/.test(name)) return null;
  if (context.matchBefore(/\bstage\.\w*/)) return offer(OF_STAGE);
  const keys = keysAt(state, word.from);
  if (keys) return word.text || explicit ? offer(keysIn(keys)) : null;
  if (context.matchBefore(AFTER_SHAPE)) return word.text || explicit ? offer(OF_SHAPES) : null;
  return globals(context);
}

/**
 * The keys that belong at a place, if it is where a key goes in an argument of one of the words.
 * @param {EditorState} state
 * @param {number} at
 */
function keysAt(state, at) {
  if (!/[{,]\s*$/.test(state.sliceDoc(Math.max(at - 80, 0), at))) return undefined;
  const object = syntaxTree(state).resolveInner(at, -1);
  const literal = object.name === "ObjectExpression" ? object : object.parent;
  const list = literal?.parent;
  if (literal?.name !== "ObjectExpression" || list?.name !== "ArgList" || !list.parent) return undefined;
  const method = /\.(\w+)$/.exec(state.sliceDoc(list.parent.from, list.from))?.[1] ?? "";
  const place = list.getChildren(",").filter((comma) => comma.from < literal.from).length;
  if (method === "warp" || (method === "to" && place === 2)) return MOVE;
  if (method === "to" || method === "set") return MOVING;
  return optionsOf(method === "trace" || method === "combine" ? "path" : method);
}

/**
 * @param {import("@codemirror/view").EditorView} view
 * @param {number} at
 */
function hover({ state }, at) {
  const word = state.wordAt(at);
  if (!word) return null;
  const name = state.sliceDoc(word.from, word.to);
  const before = state.sliceDoc(Math.max(word.from - 80, 0), word.from);
  const known = /\bstage\.$/.test(before)
    ? OF_STAGE
    : AFTER_SHAPE.test(before)
      ? OF_SHAPES
      : keysIn(keysAt(state, word.from) ?? {});
  const found = known.find(({ label }) => label === name);
  if (!found?.info) return null;
  const dom = html(
    "div",
    { class: "help" },
    html("code", {}, name + (found.detail ?? "")),
    String(found.info),
  );
  return { pos: word.from, end: word.to, above: true, create: () => ({ dom }) };
}
