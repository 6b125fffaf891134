// Keeps the tabs and the drafts across a reload. sessionStorage, because pastes hold tokens.

import { effect, signal } from "@preact/signals";
import { readStored, store } from "../app/storage";
import { PAUSE_MS } from "../editor/settled";
import { DOCUMENT_TABS, readShared, TABS } from "../share/shared";
import { type Draft, drafts } from "./drafts";
import { appliedProfile, customProfile, profileChoice } from "./profile";
import { activeTab, keys, position, sheets } from "./sheets";
import { example, isOwn, load, snapshot } from "./workspace";

/** Browsers hold about five million characters, so longer texts are not even serialised. */
const MOST_STORABLE = 5_300_000;

/** The user has text that a reload would lose. */
export const unsaved = signal(false);

/** Returns whether there was a session to resume. */
export function resumeSession(): boolean {
  const storedDrafts = readStored("sessionStorage", "drafts");
  drafts.value = (Array.isArray(storedDrafts) ? storedDrafts : []).flatMap((draft): Draft[] => {
    const content = readShared(draft?.content);
    return content ? [{ content, at: Number(draft.at) || 0 }] : [];
  });

  const stored: Record<string, unknown> = Object(readStored("sessionStorage", "tabs"));
  const content = readShared(stored.content);
  if (!content) return false;
  load(content, readShared(stored.example) ?? undefined);
  for (const tab of TABS) sheets[tab].editor.forgetHistory();
  customProfile.value ||= String(stored.customProfile ?? "");
  // A custom profile with errors leaves the last valid one in force.
  if (typeof stored.appliedProfile === "string") appliedProfile.value = stored.appliedProfile;
  keys.value = String(stored.keys ?? "");
  return true;
}

let triedDrafts: Draft[] | undefined;
let allDraftsStored = true;

/** Leaves out the largest drafts until the rest fit. Returns whether all did. */
function storeDrafts(all: Draft[]): boolean {
  const size = ({ content }: Draft) => DOCUMENT_TABS.reduce((sum, tab) => sum + (content[tab]?.text.length ?? 0), 0);
  const largest = all.toSorted((a, b) => size(b) - size(a));
  for (let left = 0; left <= all.length; left++) {
    const fitting = all.filter((draft) => largest.indexOf(draft) >= left);
    if (store("sessionStorage", "drafts", fitting)) return left === 0;
  }
  return all.length === 0;
}

function save(): void {
  const size = TABS.reduce((sum, tab) => sum + sheets[tab].editor.view.state.doc.length, 0);
  // Drafts first: they may hold the only other copy of what the tabs' entry is about to lose.
  if (triedDrafts !== drafts.value || !allDraftsStored) allDraftsStored = storeDrafts(drafts.value);
  triedDrafts = drafts.value;
  const tabsSaved =
    size < MOST_STORABLE &&
    store("sessionStorage", "tabs", {
      content: snapshot(),
      example: example.value,
      customProfile: customProfile.value,
      appliedProfile: appliedProfile.value,
      keys: keys.value,
    });
  unsaved.value = !allDraftsStored || (!tabsSaved && TABS.some(isOwn));
}

export function keepSession(): void {
  const watched = [activeTab, position, keys, example, profileChoice, customProfile, drafts];
  const sheetSignals = TABS.flatMap((tab) => [sheets[tab].text, sheets[tab].as, sheets[tab].protocol]);
  effect(() => {
    for (const source of [...watched, ...sheetSignals]) source.value;
    const timer = setTimeout(save, PAUSE_MS);
    return () => clearTimeout(timer);
  });
  // Phones end a hidden page without any further event.
  document.addEventListener("visibilitychange", save);
  addEventListener("beforeunload", (event) => {
    save();
    if (unsaved.value) event.preventDefault();
  });
}
