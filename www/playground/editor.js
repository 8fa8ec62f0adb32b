// CodeMirror, with marks for the lines that are running and for the one that has failed.
import { autocompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { bracketMatching, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { EditorState, RangeSet, StateEffect, StateField, Transaction } from "@codemirror/state";
import { Decoration, EditorView, GutterMarker, gutterLineClass, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { html } from "../dom.js";
import { stageHelp } from "./completion.js";
import css from "./editor.css?inline";

/**
 * @typedef {object} Listeners
 * @property {(source: string) => void} edit
 * @property {(line: number) => void} seek
 * @property {() => void} play
 * @property {() => void} save
 */

/**
 * Gives a class to some lines and to their numbers.
 * @param {string} name
 */
function lineMarks(name) {
  const [line, number] = [
    Decoration.line({ class: name }),
    new (class extends GutterMarker {
      elementClass = name;
    })(),
  ];
  /** @type {import("@codemirror/state").StateEffectType<number[]>} */
  const effect = StateEffect.define();
  /** The places where the marked lines start. */
  const field = StateField.define({
    create: () => /** @type {number[]} */ ([]),
    update(starts, { effects, docChanged, changes, newDoc }) {
      const lines = effects.find((given) => given.is(effect))?.value;
      if (lines)
        return lines.flatMap((/** @type {number} */ at) => (at <= newDoc.lines ? newDoc.line(at).from : []));
      return docChanged ? starts.map((start) => newDoc.lineAt(changes.mapPos(start, 1)).from) : starts;
    },
    provide: (field) => [
      EditorView.decorations.from(field, (starts) => RangeSet.of(starts.map((start) => line.range(start)))),
      gutterLineClass.from(field, (starts) => RangeSet.of(starts.map((start) => number.range(start)))),
    ],
  });
  return { field, effect };
}

const MARKS = { running: lineMarks("running"), failed: lineMarks("failed"), moving: lineMarks("moving") };

/** @param {Listeners} listeners */
export function createEditor(listeners) {
  // In a shadow root CodeMirror adopts its styles. Elsewhere it writes a <style>, which a strict policy blocks.
  const element = html("div", { id: "editor", class: "editor" });
  const root = element.attachShadow({ mode: "open" });
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  root.adoptedStyleSheets = [sheet];
  // The page's shortcuts, such as Space, are letters here.
  element.addEventListener("keydown", (event) => event.stopPropagation());

  /** @type {(view: EditorView, at: number) => true} */
  const seek = (view, at) => (listeners.seek(view.state.doc.lineAt(at).number), true);
  const extensions = [
    lineNumbers({ domEventHandlers: { click: (view, block) => seek(view, block.from) } }),
    history(),
    indentOnInput(),
    bracketMatching(),
    closeBrackets(),
    javascript(),
    syntaxHighlighting(classHighlighter),
    autocompletion({ icons: false }),
    stageHelp,
    Object.values(MARKS).map(({ field }) => field),
    // Tab is left alone, so that it leaves the editor.
    keymap.of([
      { key: "Mod-Enter", run: () => (listeners.play(), true) },
      { key: "Alt-Enter", run: (view) => seek(view, view.state.selection.main.head) },
      { key: "Mod-s", run: () => (listeners.save(), true) },
      ...closeBracketsKeymap,
      ...defaultKeymap,
      ...historyKeymap,
    ]),
    EditorView.contentAttributes.of({ "aria-label": "Script", tabindex: "0" }),
    EditorView.domEventHandlers({
      beforeinput: typeOverSelection,
      // A file is opened by the page, not pasted.
      drop: (event) => event.dataTransfer?.types.includes("Files"),
    }),
    EditorView.updateListener.of(({ docChanged, state, transactions }) => {
      if (docChanged && !transactions[0].annotation(Transaction.remote)) listeners.edit(state.doc.toString());
    }),
  ];
  const view = new EditorView({ parent: root, root });
  /** @type {Map<string, string>} */
  const marked = new Map();

  return {
    element,

    /** Shows another script, with nothing to undo. @param {string} doc */
    open(doc) {
      view.setState(EditorState.create({ doc, extensions }));
      view.scrollDOM.scrollTop = 0;
      marked.clear();
    },

    /** Takes a new text of the same script, and shows where it first differs. @param {string} text */
    revise(text) {
      const before = view.state.doc.toString();
      if (text === before) return;
      let from = 0;
      while (from < before.length && before[from] === text[from]) from++;
      const changes = { from, to: before.length, insert: text.slice(from) };
      view.dispatch({
        changes,
        selection: { anchor: from },
        scrollIntoView: true,
        annotations: Transaction.remote.of(true),
      });
      marked.clear();
    },

    /**
     * @param {keyof typeof MARKS} name
     * @param {number[]} lines In order.
     */
    mark(name, lines) {
      if (marked.get(name) === String(lines)) return;
      marked.set(name, String(lines));
      view.dispatch({ effects: MARKS[name].effect.of(lines) });
    },

    /** @param {number} line */
    goTo(line) {
      const { doc } = view.state;
      view.dispatch({ selection: { anchor: doc.line(Math.min(line, doc.lines)).to }, scrollIntoView: true });
      view.focus();
    },

    /** Writes code at the caret, or at the end while the visitor has put it nowhere. @param {string} code */
    insert(code) {
      const { doc, selection } = view.state;
      const lineBreak = doc.line(doc.lines).length > 0 ? "\n" : "";
      const [{ from, to }, text] =
        selection.main.to > 0
          ? [selection.main, code]
          : [{ from: doc.length, to: doc.length }, `${lineBreak}${code};\n`];
      view.dispatch({
        changes: { from, to, insert: text },
        selection: { anchor: from + text.length },
        scrollIntoView: true,
      });
      view.focus();
    },

    destroy: () => view.destroy(),
  };
}

/**
 * Chromium would carry the old text's look over to the new in a style attribute, which a strict policy refuses.
 * @param {InputEvent} event
 * @param {EditorView} view
 */
function typeOverSelection({ inputType, data }, view) {
  const { state } = view;
  const { from, to } = state.selection.main;
  if (inputType !== "insertText" || !data || from === to || view.composing) return false;
  const typed = () =>
    state.update(state.replaceSelection(data), { userEvent: "input.type", scrollIntoView: true });
  const isHandled = state
    .facet(EditorView.inputHandler)
    .some((handle) => handle(view, from, to, data, typed));
  if (!isHandled) view.dispatch(typed());
  return true;
}
