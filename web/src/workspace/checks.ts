// Keeps every tab's result up to date. The tabs are checked together: each against the card and the task
// that the others hold.

import { computed, effect, signal } from "@preact/signals";
import { assistance } from "../editor/assistance";
import { LARGE_TEXT, PAUSE_MS } from "../editor/settled";
import { textOf } from "../editor/text";
import type { BriefReport, Options } from "../engine/api";
import { canVerify, checkSigned } from "../engine/web-crypto";
import { DOCUMENT_TABS, type DocumentTab, type Tab } from "../share/shared";
import { engine } from "../shell/engine";
import { lang } from "../shell/language";
import type { Outcome } from "../state/results";
import { editors } from "./editors";
import { lastValidProfile, writtenProfile } from "./profile";
import { store } from "./store";

const { results } = store;

export const { cardTab, taskTab } = results;
export const { replayedTab } = store;

/** The card that the panels show: the one in front, if that is one. */
export const shownCardTab = computed(() =>
  results.holds(store.front.value, "card") ? store.front.value : cardTab.value,
);

export function reportOf(tab: Tab): BriefReport | undefined {
  return results.outcome(tab)?.report;
}

/** A tab's text as it was last checked. Using this lets the edited tab's own check go first. */
export function checkedText(tab: Tab | undefined): string {
  const outcome = tab && results.outcome(tab);
  return outcome ? textOf(outcome.sheet.doc) : "";
}

const card = signal("");
const task = signal("");

/** What the engine assumes while a tab's text does not yet show its type. */
const HINTS: Partial<Record<Tab, string>> = { card: "AgentCard", message: "Message", task: "Task" };

/** How a tab is read, apart from the other tabs. */
function readingOf(tab: Tab) {
  const { as, protocol, origin } = store.sheet(tab);
  return {
    as,
    protocol,
    fileName: origin.fileName || undefined,
    ...origin.options,
    // An example keeps the verdict that it has in the manual.
    hint: store.example.value && origin.sample ? undefined : HINTS[tab],
    lang: lang.value,
  };
}

export function optionsFor(tab: Tab): Options {
  const isCard = results.holds(tab, "card");
  return {
    ...readingOf(tab),
    profile: lastValidProfile.value,
    card: (!isCard && card.value) || undefined,
    task: (!isCard && tab !== taskTab.value && task.value) || undefined,
  };
}

/** A failed check is repeated only on request, or a text that kills the engine would do so for ever. */
const attempt = signal(0);

export function checkAgain(): void {
  attempt.value++;
}

export function startChecks(): void {
  effect(followCardAndTask);
  keepChecked(
    "profile",
    () => ({ lang: lang.value }),
    (args) => engine.latest("profile", "checkProfile", args),
  );
  const isFront = (tab: DocumentTab) => Number(tab === store.front.peek());
  for (const tab of DOCUMENT_TABS.toSorted((a, b) => isFront(b) - isFront(a))) {
    const subject = () => ({ text: store.text(tab), ...readingOf(tab), hint: HINTS[tab] });
    editors[tab].editor.extend(assistance(engine, subject));
    keepChecked(
      tab,
      // A profile with errors must show in the verdict.
      () => ({ ...optionsFor(tab), profile: writtenProfile.value, keys: store.keys.value }),
      ({ keys, ...args }) =>
        canVerify(args.text, keys) ? checkSigned(engine, args, keys) : engine.latest(tab, "checkBrief", args),
    );
  }
}

function followCardAndTask() {
  const cardText = checkedText(cardTab.value);
  const taskText = checkedText(taskTab.value);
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
}

/** Checks a tab whenever its text or its options change. */
function keepChecked<O extends object>(
  tab: Tab,
  options: () => O,
  check: (args: O & { text: string }) => Promise<BriefReport | undefined>,
): void {
  let asked: unknown[] = [];
  effect(() => {
    const sheet = store.sheet(tab);
    if (sheet.doc !== editors[tab].settled.value) return;
    const given = options();
    const question = [sheet.doc, attempt.value, ...Object.values(given)];
    if (question.length === asked.length && question.every((part, index) => part === asked[index])) return;
    asked = question;

    const text = textOf(sheet.doc);
    if (text === "") {
      results.forget(tab);
      return;
    }
    const settle = (outcome: Outcome) => asked === question && results.settle(tab, outcome);
    check({ text, ...given }).then(
      (report) => report && settle({ sheet, report }),
      (failure) => settle({ sheet, failure }),
    );
  });
}
