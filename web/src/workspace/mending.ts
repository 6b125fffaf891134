// Changes that the engine proposes. Each is one step of the undo history, and none is applied to
// a text other than the one it was made for.

import { undo } from "@codemirror/commands";
import { diff } from "@codemirror/merge";
import { engine } from "../app/engine";
import { notify } from "../app/notices";
import { t } from "../app/strings";
import type { Edit } from "../engine/api";
import { optionsFor } from "./context";
import type { Sheet } from "./sheet";

/** Returns whether the edits were applied. */
export function applyTo(sheet: Sheet, text: string, edits: Edit[]): boolean {
  const current = sheet.editor.text() === text;
  if (current) sheet.editor.applyEdits(edits);
  else notify({ tone: "info", text: t.value.changedMeanwhile });
  return current;
}

/** Changes only what differs, so that the caret and the scroll position stay. */
export function rewrite(sheet: Sheet, before: string, after: string, done: string): void {
  const changes = diff(before, after, { scanLimit: 2000, timeout: 100 });
  const edits = changes.map(({ fromA, toA, fromB, toB }) => ({ from: fromA, to: toA, text: after.slice(fromB, toB) }));
  if (!applyTo(sheet, before, edits)) return;
  const { view } = sheet.editor;
  const { doc } = view.state;
  const action = { label: t.value.undo, run: () => view.state.doc === doc && undo(view) };
  notify(edits.length > 0 ? { tone: "ok", text: done, action } : { tone: "info", text: done });
}

export async function fixAll(sheet: Sheet): Promise<void> {
  const text = sheet.editor.text();
  const result = await engine.call("fix", { text, ...optionsFor(sheet.tab) });
  rewrite(sheet, text, result.text, t.value.fixed(result.applied));
}

export async function format(sheet: Sheet): Promise<void> {
  const text = sheet.editor.text();
  const { edits } = await engine.call("format", { text });
  if (edits.length > 0) applyTo(sheet, text, edits);
  else notify({ tone: "info", text: t.value.unformatted });
}
