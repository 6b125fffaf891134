import { historyField, redoDepth, undoDepth } from "@codemirror/commands";
import { search, searchKeymap } from "@codemirror/search";
import { Compartment, type Text } from "@codemirror/state";
import { EditorView, keymap, placeholder, type ViewUpdate } from "@codemirror/view";
import { effect, signal, untracked } from "@preact/signals";
import { createEditor, type Editor } from "../editor/editor";
import { isEdit, LARGE_TEXT } from "../editor/settled";
import type { Tab } from "../share/shared";
import { lang } from "../shell/language";
import { t } from "../shell/strings";
import { isOwn, type Origin, type Sheet, withLineEndings } from "../state/sheet";
import { pasteText } from "./new-text";
import { store } from "./store";

/** Each text's own undo history, for when the store's undo brings that text back. */
const histories = new WeakMap<Origin, unknown>();

/** Ties an editor to one tab of the store: it shows the tab's text, and hands edits back. */
export class TabEditor {
  readonly editor: Editor;
  /** The text to check. It trails the store's during a composition, and while a large text is typed in. */
  readonly settled = signal<Text>();
  /** The store's text that the editor holds, and where that came from. */
  #doc: Text | undefined;
  #origin: Origin | undefined;

  constructor(readonly tab: Tab) {
    const hint = new Compartment();
    this.editor = createEditor({
      text: "",
      label: "",
      lang: lang.value,
      onChange: () => this.#settle(),
      extensions: [
        [hint.of([]), search({ top: true }), keymap.of(searchKeymap)],
        keymap.of([
          { key: "Mod-z", run: ({ state }) => undoDepth(state) === 0 && store.undo(tab) },
          { key: "Mod-Shift-z", run: ({ state }) => redoDepth(state) === 0 && store.redo(tab) },
          { key: "Ctrl-y", run: ({ state }) => redoDepth(state) === 0 && store.redo(tab) },
        ]),
        EditorView.domEventHandlers({ paste: (event, view) => this.#pasteOverAll(event, view) }),
        EditorView.updateListener.of((update) => this.#onUpdate(update)),
        EditorView.clipboardOutputFilter.of((text) => withLineEndings(text, store.sheet(tab).origin)),
      ],
    });
    effect(() => {
      const { tabs, placeholders } = t.value;
      this.editor.setLabel(tabs[tab], lang.value);
      this.editor.view.dispatch({ effects: hint.reconfigure(placeholder(placeholders[tab])) });
    });
    effect(() => {
      const sheet = store.sheet(tab);
      untracked(() => this.#show(sheet));
    });
    effect(() => {
      const outcome = store.results.outcome(tab);
      if (outcome?.sheet.doc === this.#doc) this.editor.showFindings(outcome?.report?.findings ?? []);
    });
  }

  #show({ doc, origin }: Sheet): void {
    const history = histories.get(origin);
    const isNewDoc = doc !== this.#doc;
    const isNewOrigin = origin !== this.#origin;
    this.#doc = doc;
    this.#origin = origin;
    if (isNewDoc && isNewOrigin) this.editor.load(doc);
    else if (isNewDoc) this.editor.grow(doc);
    if (isNewOrigin) this.editor.setHistory(history);
    if (!isNewDoc) return;
    // Showing a large text and sending it to the engine are each long enough for one turn.
    if (doc.length > LARGE_TEXT) setTimeout(() => this.#settle());
    else this.#settle();
  }

  #settle(): void {
    this.settled.value = this.#doc;
  }

  #onUpdate(update: ViewUpdate): void {
    if (isEdit(update)) this.#handBack(update);
    if (this.#origin) histories.set(this.#origin, update.view.state.field(historyField, false));
  }

  #handBack({ transactions, changes, state }: ViewUpdate): void {
    const isTyped = transactions.some((one) => one.isUserEvent("input") || one.isUserEvent("delete"));
    let removed = 0;
    changes.iterChangedRanges((from, to) => {
      removed += to - from;
    });
    this.#doc = state.doc;
    store.edit(this.tab, state.doc, isTyped ? removed : undefined);
    // What is being typed must not turn into the traffic view.
    if (isTyped) store.setView(this.tab, "text");
  }

  /** A paste before or after an untouched sample is a document of its own too, and takes the sample's place. */
  #pasteOverAll(event: ClipboardEvent, view: EditorView): boolean {
    const { state } = view;
    const { from, to, empty } = state.selection.main;
    const isAtEdge = () => state.sliceDoc(0, from).trim() === "" || state.sliceDoc(to).trim() === "";
    const coversAll = to - from === state.doc.length || (empty && !isOwn(store.sheet(this.tab)) && isAtEdge());
    const text = coversAll && event.clipboardData?.getData("text/plain");
    if (!text) return false;
    pasteText(this.tab, text);
    // A large text arrives later, and is shown from its start.
    if (view.state !== state) view.dispatch({ selection: { anchor: view.state.doc.length }, scrollIntoView: true });
    return true;
  }
}
