import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyField, historyKeymap, isolateHistory } from "@codemirror/commands";
import {
  Compartment,
  EditorState,
  type Extension,
  StateEffect,
  type Text,
  Transaction,
  type TransactionSpec,
} from "@codemirror/state";
import { EditorView, highlightActiveLine, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import type { Edit, Finding, Lang, Span } from "../engine/api";
import { currentEvent, highlight } from "./current-event";
import { applyEdits, findings, showFindings } from "./findings";
import { LARGE_TEXT, whenSettled } from "./settled";
import { STRINGS } from "./strings";
import { syntax } from "./syntax";
import { textOf } from "./text";
import { theme } from "./theme";

export interface EditorConfig {
  root?: ShadowRoot;
  text: string;
  /** The accessible name. */
  label: string;
  lang: Lang;
  readOnly?: boolean;
  extensions?: Extension;
  /** Called for every change but those of `load` and `grow`. */
  onChange?(text: string): void;
}

export type Editor = ReturnType<typeof createEditor>;

/** An editor that is not yet in a page: append its `view.dom`. Its text has LF line endings. */
export function createEditor(config: EditorConfig) {
  const wording = new Compartment();
  const undoHistory = new Compartment();
  let { lang } = config;

  const words = (label: string) => [
    // The tab index tells checkers what browsers know: the scrolling region can be reached by keyboard.
    EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
    EditorState.phrases.of(STRINGS[lang].phrases),
  ];

  const view: EditorView = new EditorView({
    doc: config.text,
    root: config.root ?? document,
    extensions: [
      config.extensions ?? [],
      wording.of(words(config.label)),
      undoHistory.of(history()),
      EditorState.readOnly.of(config.readOnly ?? false),
      EditorView.lineWrapping,
      [lineNumbers(), highlightSpecialChars(), highlightActiveLine(), closeBrackets()],
      [syntax, theme, findings, currentEvent],
      // Tab is left unbound, so that it always leaves the editor.
      keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap]),
      whenSettled(() => config.onChange?.(text())),
    ],
  });

  const text = (): string => textOf(view.state.doc);
  const loading = { userEvent: "load", annotations: Transaction.addToHistory.of(false) };
  const replaceAll = (insert: string | Text) => ({
    changes: { from: 0, to: view.state.doc.length, insert },
    selection: { anchor: 0 },
    scrollIntoView: true,
  });

  function showChange(change: TransactionSpec) {
    const transaction = view.state.update({ ...change, ...loading });
    // Out of view, CodeMirror would draw every line that a transaction inserts. Of a new state it draws one screen.
    if (!view.inView && transaction.newDoc.length > LARGE_TEXT) view.setState(transaction.state);
    else view.dispatch(transaction);
  }

  return {
    view,
    text,
    /** Replaces the whole text, as an edit that is one step of the undo history. */
    setText(insert: string, userEvent: string) {
      view.dispatch({ ...replaceAll(insert), userEvent, annotations: isolateHistory.of("full") });
      showFindings(view, [], lang);
    },
    /** Shows another text. This is no edit. */
    load(doc: Text) {
      showChange(replaceAll(doc));
      showFindings(view, [], lang);
    },
    /** Shows a later state of the same text, leaving the lines before the first difference in place. */
    grow(doc: Text) {
      const shown = view.state.doc;
      const lines = Math.min(shown.lines, doc.lines);
      let line = 1;
      while (line < lines && shown.line(line).text === doc.line(line).text) line++;
      const { from } = doc.line(line);
      showChange({ changes: { from, to: shown.length, insert: doc.slice(from) } });
    },
    /** Takes an earlier value of `historyField` for this same text, or undefined for an empty history. */
    setHistory(earlier: unknown) {
      view.dispatch({ effects: undoHistory.reconfigure([]) });
      const restored = earlier ? historyField.init(() => earlier) : [];
      view.dispatch({ effects: undoHistory.reconfigure([restored, history()]) });
    },
    extend: (extension: Extension) => view.dispatch({ effects: StateEffect.appendConfig.of(extension) }),
    showFindings: (found: Finding[]) => showFindings(view, found, lang),
    applyEdits: (edits: Edit[]) => applyEdits(view, edits),
    highlight: (span: Span | null) => highlight(view, span),
    /** Selects a span and takes the focus. */
    reveal({ from, to }: Span) {
      const [anchor, head] = [to, from].map((offset) => Math.min(offset, view.state.doc.length)) as [number, number];
      view.dispatch({ selection: { anchor, head }, effects: EditorView.scrollIntoView(head, { yMargin: 80 }) });
      view.focus();
      view.dom.scrollIntoView({ block: "nearest" });
    },
    setLabel(label: string, language: Lang) {
      lang = language;
      view.dispatch({ effects: wording.reconfigure(words(label)) });
    },
    destroy: () => view.destroy(),
  };
}
