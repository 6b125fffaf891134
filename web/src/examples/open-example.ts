import { effect, untracked } from "@preact/signals";
import { engine } from "../app/engine";
import { lang } from "../app/language";
import type { Lang } from "../engine/api";
import { sharedFrom, TABS } from "../share/shared";
import { sameTexts } from "../workspace/drafts";
import { activeTab } from "../workspace/sheets";
import { example, isOwn, open, snapshot } from "../workspace/workspace";
import { EXAMPLES } from "./catalogue";
import type { Example } from "./example";

const inLanguage = (chosen: Example, language: Lang) => chosen.content((en, zh) => (language === "zh" ? zh : en));

export function openExample(chosen: Example): void {
  open(inLanguage(chosen, lang.value), "example");
}

/** Returns whether the rule has such an example. */
export async function openRuleExample(id: string, kind: "bad" | "good"): Promise<boolean> {
  const sample = (await engine.call("rules", {})).find((rule) => rule.id === id)?.[kind];
  if (!sample) return false;
  const { documents, findings } = await engine.call("check", { text: sample.text, ...sample.options });
  const content = sharedFrom(sample.text, sample.options, documents[0]?.type);
  const input = findings.find((finding) => finding.rule === id)?.input;
  open(input && input !== "text" ? { ...content, tab: input } : content, "example");
  return true;
}

/** An example that the user has not touched changes its language with the page. */
export function translateExamples(): void {
  let previous = lang.value;
  effect(() => {
    const from = previous;
    previous = lang.value;
    untracked(() => {
      const given = example.value;
      const shown = given && EXAMPLES.find((candidate) => sameTexts(inLanguage(candidate, from), given));
      if (!shown || from === previous || TABS.some(isOwn)) return;
      const content = inLanguage(shown, previous);
      const { profile, position } = snapshot();
      open({ ...content, profile, position, tab: activeTab.value }, "example");
      example.value = content;
    });
  });
}
