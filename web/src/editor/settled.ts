import { type EditorView, ViewPlugin, type ViewUpdate } from "@codemirror/view";

/** From this length on, copying the text at every key would be felt. */
export const LARGE_TEXT = 300_000;
export const PAUSE_MS = 300;

/** True if the update changed the text by other means than `Editor.load` and `Editor.grow`. */
export function isEdit(update: ViewUpdate): boolean {
  return update.transactions.some((transaction) => transaction.docChanged && !transaction.isUserEvent("load"));
}

/** Reports edits: at once, but after a pause when typing in a large text, and never in the middle of an IME composition. */
export function whenSettled(report: () => void) {
  return ViewPlugin.define((view: EditorView) => {
    let timer: number | undefined;
    function settle() {
      if (view.compositionStarted) timer = setTimeout(settle, 50);
      else report();
    }
    return {
      update(update: ViewUpdate) {
        if (!isEdit(update)) return;
        clearTimeout(timer);
        const typed = !update.transactions.some((one) => one.isUserEvent("input.paste") || one.isUserEvent("fix"));
        if (typed && update.state.doc.length > LARGE_TEXT) timer = setTimeout(settle, PAUSE_MS);
        else queueMicrotask(settle);
      },
      destroy: () => clearTimeout(timer),
    };
  });
}
