import { redo, undo } from "@codemirror/commands";
import type { Span } from "../engine/api";
import { DOCUMENT_TABS, type Tab } from "../share/shared";
import { openText } from "./new-text";
import { store } from "./store";
import { TabEditor } from "./tab-editor";

export const editors: Record<Tab, TabEditor> = {
  card: new TabEditor("card"),
  message: new TabEditor("message"),
  task: new TabEditor("task"),
  profile: new TabEditor("profile"),
};

/** Brings a tab's text to the front, and selects a span of it. */
export function reveal(tab: Tab, span: Span): void {
  store.showText(tab);
  whenDrawn(tab, () => editors[tab].editor.reveal(span));
}

export function focusEditor(tab: Tab): void {
  whenDrawn(tab, () => editors[tab].editor.view.focus());
}

/** Marks the timeline's event in one tab, and in no other. */
export function highlight(tab: Tab, span: Span | null): void {
  for (const other of DOCUMENT_TABS) editors[other].editor.highlight(other === tab ? span : null);
}

/** An editor can take the focus only once it is in the page. */
function whenDrawn(tab: Tab, act: () => void): void {
  if (editors[tab].editor.view.dom.isConnected) act();
  else requestAnimationFrame(act);
}

/** Lets a paste and the undo keys work on the tab in front when no field has the focus. */
export function takeStrayInput(): void {
  const isTaken = (event: Event) =>
    event.defaultPrevented ||
    document.activeElement?.closest("input:not([type=range]), textarea, dialog, [data-own-drop]");

  addEventListener("paste", (event) => {
    const text = !isTaken(event) && event.clipboardData?.getData("text/plain");
    if (!text) return;
    event.preventDefault();
    const tab = store.front.value;
    openText(tab, text);
    focusEditor(tab);
  });

  addEventListener("keydown", (event) => {
    const key = event.key?.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y") || isTaken(event)) return;
    event.preventDefault();
    const tab = store.front.value;
    const { view } = editors[tab].editor;
    if (key === "y" || event.shiftKey) redo(view) || store.redo(tab);
    else undo(view) || store.undo(tab);
  });
}
