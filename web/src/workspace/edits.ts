// What follows from the user's edits: an example makes way, a profile becomes custom, an undo leaves a draft.

import { EditorView, type ViewUpdate } from "@codemirror/view";
import { batch } from "@preact/signals";
import { isEdit } from "../editor/settled";
import { DOCUMENT_TABS, type DocumentTab, type Shared } from "../share/shared";
import { chooseProfile, customProfile, loadProfile, profileChoice } from "./profile";
import { activeTab, position, replayedTab, sheets } from "./sheets";
import { displaced, example, isOwn, keepAsDraft, load, replaceText } from "./workspace";

/** The example that last made way, so that one undo can bring all of it back. */
let dismissed: Shared | undefined;

export function watchEdits(): void {
  const listener = (onEdit: (update: ViewUpdate) => void) =>
    EditorView.updateListener.of((update) => isEdit(update) && batch(() => onEdit(update)));
  for (const tab of DOCUMENT_TABS) {
    const paste = EditorView.domEventHandlers({ paste: (_, view) => aimPaste(tab, view) });
    sheets[tab].editor.extend([paste, listener((update) => onDocumentEdit(tab, update))]);
  }
  sheets.profile.editor.extend(listener(onProfileEdit));
  addEventListener("paste", onStrayPaste);
}

/** A paste that no field takes replaces the tab in front, so that opening the page and pasting is enough. */
function onStrayPaste(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData("text/plain");
  if (!text || event.defaultPrevented || document.activeElement?.closest("input, textarea, dialog")) return;
  event.preventDefault();
  replaceText(activeTab.value, text);
  sheets[activeTab.value].editor.view.focus();
}

/** A paste before or after an untouched example is a document of its own, and takes the example's place. */
function aimPaste(tab: DocumentTab, view: EditorView): void {
  if (!example.value || isOwn(tab)) return;
  const { state } = view;
  const { from, to } = state.selection.main;
  if (from === to && (state.sliceDoc(0, from).trim() === "" || state.sliceDoc(to).trim() === "")) {
    view.dispatch({ selection: { anchor: 0, head: state.doc.length } });
  }
}

function onDocumentEdit(tab: DocumentTab, update: ViewUpdate): void {
  if (tab === replayedTab.value) position.value = undefined;
  const by = (event: string) => update.transactions.some((transaction) => transaction.isUserEvent(event));
  const before = update.startState.doc;
  let removed = 0;
  update.changes.iterChangedRanges((from, to) => {
    removed += to - from;
  });

  if (by("undo")) {
    if (removed === before.length) onWholeUndo(tab, before.toString());
  } else if (removed >= before.length / 2 && !by("fix")) dismissExample(tab);
}

/** Typing after an undo empties the redo history, which may be the only place that still has `undone`. */
function onWholeUndo(tab: DocumentTab, undone: string): void {
  const back = displaced.value?.[tab]?.text === sheets[tab].original() ? displaced.value : undefined;
  if (back || (undone.trim() && undone !== example.value?.[tab]?.text)) keepAsDraft({ [tab]: { text: undone } });
  if (back) {
    displaced.value = undefined;
    load({ ...back, tab }, undefined);
  } else if (bringsExampleBack(tab)) load({ ...dismissed, tab }, dismissed);
  else dismissExample(tab);
}

function bringsExampleBack(tab: DocumentTab): boolean {
  const othersEmpty = DOCUMENT_TABS.every((other) => other === tab || sheets[other].editor.text() === "");
  return !!dismissed && othersEmpty && !isOwn("profile") && sheets[tab].original() === (dismissed[tab]?.text ?? "");
}

/** An example must not judge the user's text, so all of it goes that the user has not made their own. */
function dismissExample(edited: DocumentTab): void {
  if (!example.value) return;
  for (const tab of DOCUMENT_TABS) if (tab !== edited && !isOwn(tab)) sheets[tab].load();
  const given = example.value[edited];
  const sheet = sheets[edited];
  if (sheet.as.value === given?.as) sheet.as.value = undefined;
  if (sheet.protocol.value === given?.protocol) sheet.protocol.value = undefined;
  const choice = profileChoice.value;
  if (!isOwn("profile") && (choice === "custom" || choice === example.value.profile)) loadProfile();
  else if (choice === example.value.profile) chooseProfile("spec");
  dismissed = example.value;
  example.value = undefined;
}

function onProfileEdit(): void {
  // Editing a built-in profile starts a new custom one.
  if (profileChoice.value !== "custom" && isOwn("profile")) keepAsDraft({ tab: "profile" });
  profileChoice.value = "custom";
  customProfile.value = sheets.profile.original();
}
