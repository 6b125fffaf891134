import type { Span } from "../engine/api";
import { Explanation } from "../panels/explanation";
import { ProblemList } from "../problems/problem-list";
import type { Tab } from "../share/shared";
import { lang } from "../shell/language";
import { t } from "../shell/strings";
import { cardTab, reportOf, taskTab } from "../workspace/checks";
import { reveal } from "../workspace/editors";
import { applyFix } from "../workspace/fixes";
import { profileIsBroken } from "../workspace/profile";
import { store } from "../workspace/store";
import { VerdictBar } from "./verdict-bar";

/** The verdict on the tab in front, and its problems. */
export function Results() {
  const tab = store.front.value;
  const report = reportOf(tab);
  return (
    <section class="results" aria-label={t.value.results} aria-busy={store.isBeingChecked(tab)}>
      <VerdictBar tab={tab} />
      {profileIsBroken.value && <p class="callout warning">{t.value.profileBroken}</p>}
      {report?.findings.length === 0 && (
        <p class="no-problems">{store.example.value && tab !== "profile" ? t.value.exampleHint : t.value.noProblems}</p>
      )}
      {report && (
        <ProblemList
          key={tab}
          lang={lang.value}
          findings={report.findings}
          omitted={report.omitted}
          onJump={(place) => jump(tab, place)}
          onFix={(fix) => applyFix(tab, fix)}
          explain={(finding) => <Explanation finding={finding} />}
        />
      )}
    </section>
  );
}

function jump(from: Tab, place: Span & { input: string }): void {
  const tab = { card: cardTab.value, task: taskTab.value, profile: "profile" as const }[place.input];
  reveal(tab ?? from, place);
}
