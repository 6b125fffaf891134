import { isolateHistory } from "@codemirror/commands";
import {
  type Diagnostic,
  forEachDiagnostic,
  lintGutter,
  nextDiagnostic,
  previousDiagnostic,
  setDiagnostics,
} from "@codemirror/lint";
import { StateEffect, StateField } from "@codemirror/state";
import { EditorView, keymap, showTooltip } from "@codemirror/view";
import type { Edit, Finding, Fix, Lang } from "../engine/api";
import { STRINGS } from "./strings";

interface FixAction {
  name: string;
  /** What to say before the keyboard applies it; empty for a safe fix. */
  warning: string;
  apply(): void;
}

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
  const action = (fix: Fix): FixAction => ({
    name: fix.safe ? fix.title : STRINGS[lang].unsafe(fix.title),
    warning: fix.safe ? "" : STRINGS[lang].confirmUnsafe(fix.title),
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

/** The first fix of the problem nearest to the caret on its line. */
function fixNearCaret({ state }: EditorView): FixAction | undefined {
  const caret = state.selection.main.head;
  const line = state.doc.lineAt(caret);
  const nearby: { distance: number; action: FixAction }[] = [];
  forEachDiagnostic(state, ({ actions: [action] = [] }, from, to) => {
    if (!action || from > line.to || to < line.from) return;
    nearby.push({ distance: Math.max(from - caret, caret - to, 0), action: action as FixAction });
  });
  return nearby.sort((a, b) => a.distance - b.distance)[0]?.action;
}

const setWarning = StateEffect.define<string>();

/** What the user was told about an unsafe fix. It lasts until the caret moves or the text changes. */
const warning = StateField.define<string>({
  create: () => "",
  update(shown, { effects, docChanged, selection }) {
    return effects.find((effect) => effect.is(setWarning))?.value ?? (docChanged || selection ? "" : shown);
  },
  provide: (field) =>
    showTooltip.compute([field], (state) => {
      const textContent = state.field(field);
      if (!textContent) return null;
      const dom = Object.assign(document.createElement("div"), { className: "cm-help cm-unsafe-fix", textContent });
      return { pos: state.selection.main.head, create: () => ({ dom }) };
    }),
});

/** An unsafe fix takes a second press. */
function fixAtCaret(view: EditorView): boolean {
  const action = fixNearCaret(view);
  if (action?.warning && action.warning !== view.state.field(warning)) {
    view.dispatch({ effects: [setWarning.of(action.warning), EditorView.announce.of(action.warning)] });
  } else {
    action?.apply();
  }
  return true;
}

function dropWarning(view: EditorView): boolean {
  if (!view.state.field(warning)) return false;
  view.dispatch({ effects: setWarning.of("") });
  return true;
}

export const findings = [
  lintGutter(),
  warning,
  keymap.of([
    { key: "Mod-.", run: fixAtCaret },
    { key: "Escape", run: dropWarning },
    { key: "F8", run: nextDiagnostic, shift: previousDiagnostic },
  ]),
];
