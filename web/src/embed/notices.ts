import type { Report } from "../engine/api";
import type { Reference, Settings } from "./settings";
import { STRINGS } from "./strings";

/** What the page's author set up wrongly. */
export function authorNotices(settings: Settings, text: string, report: Report | undefined): string[] {
  const t = STRINGS[settings.lang];

  function about({ setting, target, found }: Reference): string[] {
    if (!found) return [t.missing(target)];
    if (setting !== "card" && setting !== "task") return [];
    const holdsNone = report?.findings.some(({ input, rule }) => input === setting && rule === "unknown-document");
    return holdsNone ? [t.holdsNo[setting](target)] : [];
  }

  const isFlawless = report?.valid && report.warnings === 0;
  const isNotWrong = settings.wrongOnPurpose && text === settings.text && isFlawless;
  return [...settings.references.flatMap(about), ...(isNotWrong ? [t.notWrong] : [])];
}
