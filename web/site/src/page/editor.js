// CodeMirror, with the lines that the judge points at.

/** @import { DecorationSet } from "@codemirror/view" */
/** @import { Language } from "./languages.js" */
import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

/** Lines with a class. They move with the text as it is edited. */
function lineMarks() {
  /** @type {import("@codemirror/state").StateEffectType<DecorationSet>} */
  const set = StateEffect.define();
  const field = StateField.define({
    create: () => Decoration.none,
    update: (marks, change) => change.effects.find((effect) => effect.is(set))?.value ?? marks.map(change.changes),
    provide: (marks) => EditorView.decorations.from(marks),
  });
  return { set, field };
}

export class Editor {
  #mode = new Compartment();
  #labels = new Compartment();
  #marks = lineMarks();
  /** Where each line of the judged text begins now.
   * @type {number[]} */
  #judgedLines = [];
  #view;

  /**
   * @param {HTMLElement} parent
   * @param {string} text
   * @param {{ onChange(isMostlyPasted: boolean): void, onJudge(): void }} listeners
   */
  constructor(parent, text, { onChange, onJudge }) {
    const extensions = [
      keymap.of([
        { key: "Mod-Enter", run: () => (onJudge(), true) },
        indentWithTab,
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      lineNumbers(),
      history(),
      indentOnInput(),
      indentUnit.of("    "),
      bracketMatching(),
      syntaxHighlighting(classHighlighter),
      this.#mode.of([]),
      this.#labels.of([]),
      this.#marks.field,
      // A dropped file is opened by the page, and not inserted.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
      EditorView.updateListener.of(({ docChanged, changes, state, transactions }) => {
        if (!docChanged) return;
        this.#judgedLines = this.#judgedLines.map((start) => changes.mapPos(start, 1));
        let added = 0;
        changes.iterChangedRanges((_from, _to, from, to) => (added += to - from));
        onChange(transactions.some((change) => change.isUserEvent("input.paste")) && 2 * added > state.doc.length);
      }),
    ];
    this.#view = new EditorView({ parent, state: EditorState.create({ doc: text, extensions }) });
  }

  get text() {
    return this.#view.state.doc.toString();
  }

  /** One step of the undo history, which touches only the part that differs.
   * @param {string} wanted */
  replace(wanted) {
    const [old, text] = [this.text, wanted.replace(/\r\n?/g, "\n")];
    let [from, kept] = [0, 0];
    const shorter = Math.min(old.length, text.length);
    while (from < shorter && old[from] === text[from]) from++;
    while (kept < shorter - from && old.at(-1 - kept) === text.at(-1 - kept)) kept++;
    this.#view.dispatch({
      changes: { from, to: old.length - kept, insert: text.slice(from, text.length - kept) },
      selection: { anchor: from },
      annotations: isolateHistory.of("full"),
    });
  }

  /** @param {Language} language */
  setLanguage(language) {
    this.#view.dispatch({ effects: this.#mode.reconfigure(language.mode()) });
  }

  /**
   * @param {string} label
   * @param {string} whenEmpty
   */
  setWords(label, whenEmpty) {
    const attributes = EditorView.contentAttributes.of({ "aria-label": label, "aria-describedby": "editor-keys" });
    this.#view.dispatch({ effects: this.#labels.reconfigure([attributes, placeholder(whenEmpty)]) });
  }

  /** @param {[line: number, kind: string][]} lines From 1. They replace all earlier marks. */
  mark(lines) {
    const { doc } = this.#view.state;
    const marks = lines
      .filter(([line]) => line >= 1 && line <= doc.lines)
      .map(([line, kind]) => Decoration.line({ class: kind }).range(doc.line(line).from));
    this.#view.dispatch({ effects: this.#marks.set.of(Decoration.set(marks, true)) });
  }

  /** Scrolls the editor, and not the page.
   * @param {number} line */
  reveal(line) {
    const { state, scrollDOM } = this.#view;
    const { top } = this.#view.lineBlockAt(state.doc.line(Math.min(line, state.doc.lines)).from);
    scrollDOM.scrollTo({ top: top - scrollDOM.clientHeight / 2 });
  }

  /** From now on, `focus` counts lines as they are at this moment. */
  rememberLines() {
    const { doc } = this.#view.state;
    this.#judgedLines = Array.from({ length: doc.lines }, (_, index) => doc.line(index + 1).from);
  }

  /** @param {number} [line] */
  focus(line) {
    const { doc } = this.#view.state;
    if (line) {
      const anchor = doc.lineAt(this.#judgedLines[line - 1] ?? doc.length).to;
      this.#view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    }
    this.#view.focus();
  }
}
