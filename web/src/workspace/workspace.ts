// Whatever replaces the tabs' texts goes through here, and here the user's own are set aside first.

import { batch, signal } from "@preact/signals";
import { notify } from "../app/notices";
import { t } from "../app/strings";
import { DOCUMENT_TABS, type Shared, type Tab } from "../share/shared";
import { type Draft, drafts, sameTexts, setAside } from "./drafts";
import { activeProfile, builtInText, customProfile, loadProfile } from "./profile";
import { activeTab, position, sheets } from "./sheets";

/** The example in the tabs, as it was opened. */
export const example = signal<Shared>();

/** The user's tabs that a link or a draft last took the place of, so that one undo brings all back. */
export const displaced = signal<Shared>();

export function snapshot(): Shared {
  const shared: Shared = { profile: activeProfile(), tab: activeTab.value, position: position.value };
  for (const tab of DOCUMENT_TABS) shared[tab] = sheets[tab].snapshot();
  return shared;
}

/** True if the tab holds something that opening the example again would not bring back. */
export function isOwn(tab: Tab): boolean {
  const [text, ...given] =
    tab === "profile"
      ? [customProfile.value, example.value?.profile, builtInText.value]
      : [sheets[tab].original(), example.value?.[tab]?.text];
  return text.trim() !== "" && !given.some((other) => other && onlyRespaced(text, other));
}

/** Formatting an example does not make it the user's. A text many times as long need not be read. */
function onlyRespaced(text: string, given: string): boolean {
  return text.length < 8 * given.length && text.replace(/\s+/g, "") === given.replace(/\s+/g, "");
}

/** The tabs, with the user's profile even if it is not the active one. */
function everything(): Shared {
  return { ...snapshot(), ...(isOwn("profile") && { profile: customProfile.value }) };
}

/** Puts the tabs into Drafts, and says so. */
export function keepAsDraft(changes: Shared = {}): void {
  const draft = setAside({ ...everything(), ...changes });
  notify({ tone: "info", text: t.value.setAside, action: { label: t.value.restore, run: () => restore(draft) } });
}

export function open(content: Shared, kind: "example" | "own"): void {
  const ownTabs = DOCUMENT_TABS.filter(isOwn);
  notify(undefined);
  const displaces = (ownTabs.length > 0 || isOwn("profile")) && !sameTexts(everything(), content);
  displaced.value = displaces && kind === "own" ? snapshot() : undefined;
  if (displaces) keepAsDraft();
  load(content, kind === "example" ? content : undefined);
  // Undo brings back the user's own text, never an earlier example's.
  for (const tab of DOCUMENT_TABS) if (!ownTabs.includes(tab)) sheets[tab].editor.forgetHistory();
}

export function load(content: Shared, origin: Shared | undefined): void {
  batch(() => {
    for (const tab of DOCUMENT_TABS) sheets[tab].load(content[tab]);
    loadProfile(content.profile);
    activeTab.value = content.tab ?? DOCUMENT_TABS.find((tab) => content[tab]) ?? "card";
    position.value = content.position;
    example.value = origin;
  });
}

export function restore(draft: Draft): void {
  drafts.value = drafts.value.filter((other) => other !== draft);
  open(draft.content, "own");
}

/** Puts a file or a skeleton into a tab. */
export function replaceText(tab: Tab, text: string, fileName?: string): void {
  if (isOwn(tab)) keepAsDraft();
  sheets[tab].replace(text, fileName);
}
