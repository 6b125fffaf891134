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
  keepChecked(sheets.profile, () => ({ lang: lang.value }), checkProfile);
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

    function settle(outcome: Outcome | undefined) {
      if (asked !== question) return;
      if (sheet.editor.text() === text) sheet.editor.showFindings(outcome?.report?.findings ?? []);
      sheet.outcome.value = outcome;
    }
    if (text.trim() === "") settle(undefined);
    else if (known) {
      check({ text, ...known }).then(
        (report) => report && settle({ text, report }),
        (failure) => settle({ text, failure }),
      );
    }
  });
}

/** An A2A document in the profile's tab is judged as what it is, though it never applies as a profile. */
async function checkProfile(args: { text: string }): Promise<BriefReport | undefined> {
  const asProfile = await engine.latest("profile", "checkProfile", args);
  if (!asProfile || asProfile.valid) return asProfile;
  const asDocument = await engine.latest("profile", "checkBrief", args);
  if (!asDocument || asDocument.errors >= asProfile.errors || asDocument.documents[0]?.type === "Unknown") {
    return asProfile;
  }
  misplaced.add(asDocument);
  return asDocument;
}

const misplaced = new WeakSet<BriefReport>();

/** True if the custom profile is chosen but cannot apply. */
export function profileIsBroken(): boolean {
  const outcome = sheets.profile.outcome.value;
  if (profileChoice.value !== "custom" || !outcome) return false;
  return !outcome.report?.valid || misplaced.has(outcome.report);
}

function applyCustomProfile(): void {
  if (profileChoice.value !== "custom") return;
  const outcome = sheets.profile.outcome.value;
  const lastValid = appliedProfile.value ?? "spec";
  if (sheets.profile.text.value.trim() === "") appliedProfile.value = "spec";
  else if (outcome) appliedProfile.value = profileIsBroken() ? lastValid : outcome.text;
}
