import { effect, untracked } from "@preact/signals";
import { EXAMPLES } from "../examples/catalogue";
import { type Example, inLanguage } from "../examples/example";
import { sharedFrom } from "../share/shared";
import { engine } from "../shell/engine";
import { lang } from "../shell/language";
import { sameWork } from "../state/drafts";
import { store } from "./store";

export function openExample(chosen: Example): void {
  store.openExample(inLanguage(chosen, lang.value), chosen.keys);
  if (chosen.showsText) store.showText(store.front.value);
}

/** Returns whether the rule has such an example. */
export async function openRuleExample(id: string, kind: "bad" | "good"): Promise<boolean> {
  const rules = await engine.call("rules", { lang: lang.value });
  const sample = rules.find((rule) => rule.id === id)?.[kind];
  if (!sample) return false;
  const { documents, findings } = await engine.call("check", { text: sample.text, ...sample.options });
  const content = sharedFrom(sample.text, sample.options, documents[0]?.type);
  const input = findings.find((finding) => finding.rule === id)?.input;
  store.openExample(input && input !== "text" ? { ...content, tab: input } : content);
  store.showText(store.front.value);
  return true;
}

/** An example that the user has not touched is in the page's language. */
export function translateExamples(): void {
  effect(() => {
    const wanted = lang.value;
    const other = wanted === "en" ? "zh" : "en";
    untracked(() => {
      const shown = store.example.value;
      const example = shown && EXAMPLES.find((candidate) => sameWork(inLanguage(candidate, other), shown));
      if (example) store.translateExample(inLanguage(example, wanted));
    });
  });
}
