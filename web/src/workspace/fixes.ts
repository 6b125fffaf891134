// Changes that the engine proposes. Each is one step of the undo history, and none is applied to
// a text other than the one it was made for.

import { undo } from "@codemirror/commands";
import { diff } from "@codemirror/merge";
import type { Edit, Fix } from "../engine/api";
import type { Tab } from "../share/shared";
import { engine } from "../shell/engine";
import { notify } from "../shell/notices";
import { t } from "../shell/strings";
import { checkedText, optionsFor } from "./checks";
import { editors } from "./editors";
import { store } from "./store";

/** Returns whether the edits were applied. */
function applyEdits(tab: Tab, madeFor: string, edits: Edit[]): boolean {
  const isCurrent = store.text(tab) === madeFor;
  if (isCurrent) editors[tab].editor.applyEdits(edits);
  else notify({ tone: "info", text: t.value.changedMeanwhile });
  return isCurrent;
}

function announce(tab: Tab, text: string, notes?: string[]): void {
  const { view } = editors[tab].editor;
  const { doc } = view.state;
  notify({ tone: "ok", text, notes, action: { label: t.value.undo, run: () => view.state.doc === doc && undo(view) } });
}

/** Applies a fix of the tab's latest report. */
export function applyFix(tab: Tab, { edits, title }: Fix): void {
  const applied = applyEdits(tab, checkedText(tab), edits);
  if (!applied) return;
  const { editor } = editors[tab];
  const from = edits[0]?.from ?? 0;
  // The button is about to go, and in the editor the undo key is at hand.
  if (editor.view.dom.isConnected) editor.reveal({ from, to: from });
  else announce(tab, t.value.applied(title));
}

/** Changes only what differs, so that the caret and the scroll position stay. Returns whether anything did. */
export function rewrite(tab: Tab, before: string, after: string, done: string, notes?: string[]): boolean {
  if (before === after) {
    notify({ tone: "info", text: t.value.unchanged, notes });
    return false;
  }
  const changes = diff(before, after, { scanLimit: 2000, timeout: 100 });
  const edits = changes.map(({ fromA, toA, fromB, toB }) => ({ from: fromA, to: toA, text: after.slice(fromB, toB) }));
  const applied = applyEdits(tab, before, edits);
  if (applied) announce(tab, done, notes);
  return applied;
}

export async function fixAll(tab: Tab): Promise<void> {
  const text = store.text(tab);
  const result = await engine.call("fix", { text, ...optionsFor(tab) });
  rewrite(tab, text, result.text, t.value.fixed(result.applied), result.notes);
}

export async function format(tab: Tab): Promise<void> {
  const text = store.text(tab);
  const { edits } = await engine.call("format", { text });
  if (edits.length > 0) applyEdits(tab, text, edits);
  else notify({ tone: "info", text: t.value.unformatted });
}
