import { isolateHistory } from "@codemirror/commands";
import { type Diagnostic, forEachDiagnostic, lintGutter, nextDiagnostic, setDiagnostics } from "@codemirror/lint";
import { type EditorView, keymap } from "@codemirror/view";
import type { Edit, Finding, Fix, Lang } from "../engine/api";
import { STRINGS } from "./strings";

/** Applies edits as one step of the undo history. */
export function applyEdits(view: EditorView, edits: Edit[]): void {
  view.dispatch({
    changes: edits.map(({ from, to, text }) => ({ from, to, insert: text })),
    userEvent: "fix",
    annotations: isolateHistory.of("full"),
  });
}

/** Underlines findings, which must be those of the view's present text. */
export function showFindings(view: EditorView, findings: Finding[], lang: Lang): void {
  const { doc, readOnly } = view.state;
  const action = (fix: Fix) => ({
    name: fix.safe ? fix.title : STRINGS[lang].unsafe(fix.title),
    // The edits' offsets hold for the checked text only.
    apply: () => view.state.doc === doc && applyEdits(view, fix.edits),
  });
  const diagnostics = findings.map(
    ({ from, to, severity, message, fixes }): Diagnostic => ({
      from: Math.min(from, doc.length),
      to: Math.min(to, doc.length),
      severity,
      message,
      actions: readOnly ? [] : fixes.map(action),
    }),
  );
  view.dispatch(setDiagnostics(view.state, diagnostics));
}

/** Applies the first fix of the problem nearest to the caret on its line. */
function fixAtCaret(view: EditorView): boolean {
  const caret = view.state.selection.main.head;
  const line = view.state.doc.lineAt(caret);
  const nearby: { distance: number; apply(): void }[] = [];
  forEachDiagnostic(view.state, ({ actions: [action] = [] }, from, to) => {
    if (!action || from > line.to || to < line.from) return;
    nearby.push({ distance: Math.max(from - caret, caret - to, 0), apply: () => action.apply(view, from, to) });
  });
  nearby.sort((a, b) => a.distance - b.distance)[0]?.apply();
  return true;
}

export const findings = [
  lintGutter(),
  keymap.of([
    { key: "Mod-.", run: fixAtCaret },
    { key: "F8", run: nextDiagnostic },
  ]),
];
