// Keeps every tab's outcome up to date.

import { effect, signal } from "@preact/signals";
import { engine } from "../app/engine";
import { lang } from "../app/language";
import { assistance } from "../editor/assistance";
import type { BriefReport } from "../engine/api";
import { DOCUMENT_TABS, type DocumentTab } from "../share/shared";
import { optionsFor, readingOf } from "./context";
import { appliedProfile, profileChoice } from "./profile";
import type { Outcome, Sheet } from "./sheet";
import { activeTab, sheets } from "./sheets";

/** What completion assumes while a tab's text does not yet show its type. */
const HINTS = { card: "AgentCard", message: "Message", task: "Task" };

/** A failed check is repeated only on request, or a text that kills the engine would do so for ever. */
const attempt = signal(0);

export function checkAgain(): void {
  attempt.value++;
}

export function startChecks(): void {
  keepChecked(
    sheets.profile,
    () => ({ lang: lang.value }),
    (args) => engine.latest("profile", "checkProfile", args),
  );
  effect(applyCustomProfile);
  const front = (tab: DocumentTab) => Number(tab === activeTab.peek());
  for (const tab of DOCUMENT_TABS.toSorted((a, b) => front(b) - front(a))) {
    const { editor } = sheets[tab];
    editor.extend(assistance(engine, () => ({ text: editor.text(), hint: HINTS[tab], ...readingOf(tab) })));
    keepChecked(
      sheets[tab],
      () => (appliedProfile.value === undefined ? undefined : optionsFor(tab)),
      (args) => engine.latest(tab, "checkBrief", args),
    );
  }
}

/** Checks whenever the text or the options change. `options` gives undefined while they are not known. */
function keepChecked<O extends object>(
  sheet: Sheet,
  options: () => O | undefined,
  check: (args: O & { text: string }) => Promise<BriefReport | undefined>,
): void {
  let asked: unknown[] = [];
  effect(() => {
    const [text, known] = [sheet.text.value, options()];
    const question = [text, attempt.value, ...Object.values(known ?? {})];
    if (question.length === asked.length && question.every((part, index) => part === asked[index])) return;
    asked = question;

    const settle = (outcome: Outcome) => asked === question && sheet.settle(outcome);
    if (text === "") sheet.settle(undefined);
    else if (known) {
      check({ text, ...known }).then(
        (report) => report && settle({ text, report }),
        (failure) => settle({ text, failure }),
      );
    }
  });
}

/** True if the custom profile is chosen but cannot apply. */
export function profileIsBroken(): boolean {
  const outcome = sheets.profile.outcome.value;
  return profileChoice.value === "custom" && outcome !== undefined && !outcome.report?.valid;
}

function applyCustomProfile(): void {
  if (profileChoice.value !== "custom") return;
  const outcome = sheets.profile.outcome.value;
  const lastValid = appliedProfile.value ?? "spec";
  if (sheets.profile.text.value.trim() === "") appliedProfile.value = "spec";
  else if (outcome) appliedProfile.value = profileIsBroken() ? lastValid : outcome.text;
}
