// The tabs are checked together: each against the card and the task that the others hold.

import { effect, signal } from "@preact/signals";
import { lang } from "../app/language";
import { LARGE_TEXT, PAUSE_MS } from "../editor/settled";
import type { Options } from "../engine/api";
import { DOCUMENT_TABS, type Tab } from "../share/shared";
import { appliedProfile } from "./profile";
import { cardTab, sheets, taskTab } from "./sheets";

/** A tab's text as it was last checked. Using this lets the edited tab's own check go first. */
export function checkedText(tab: Tab | undefined): string {
  return (tab && sheets[tab].outcome.value?.text) ?? "";
}

const card = signal("");
const task = signal("");

effect(() => {
  const [cardText, taskText] = [checkedText(cardTab.value), checkedText(taskTab.value)];
  const size = DOCUMENT_TABS.reduce((sum, tab) => sum + checkedText(tab).length, 0);
  // Checking a large tab again at each key would hold up the tab that is typed in. What is gone goes at once.
  const waits = size > LARGE_TEXT;
  if (!waits || !cardText) card.value = cardText;
  if (!waits || !taskText) task.value = taskText;
  const timer = setTimeout(() => {
    card.value = cardText;
    task.value = taskText;
  }, 2 * PAUSE_MS);
  return () => clearTimeout(timer);
});

/** How a tab is read, apart from the other tabs. */
export function readingOf(tab: Tab) {
  return { as: sheets[tab].as.value, protocol: sheets[tab].protocol.value, lang: lang.value };
}

export function optionsFor(tab: Tab): Options {
  const isCard = sheets[tab].holdsCard.value;
  return {
    ...readingOf(tab),
    profile: appliedProfile.value,
    card: (!isCard && card.value) || undefined,
    task: (!isCard && tab !== taskTab.value && task.value) || undefined,
  };
}
