import { useEffect } from "preact/hooks";
import type { BriefReport, Span } from "../engine/api";
import { Explanation } from "../panels/explanation";
import { ProblemList } from "../problems/problem-list";
import { Verdict } from "../problems/verdict";
import type { Tab } from "../share/shared";
import { lang } from "../shell/language";
import { notifyFailure } from "../shell/notices";
import { t } from "../shell/strings";
import { Icon } from "../ui/icon";
import { cardTab, taskTab } from "../workspace/checks";
import { focusEditor, reveal } from "../workspace/editors";
import { applyFix, fixAll } from "../workspace/fixes";
import { profileIsBroken } from "../workspace/profile";
import { store } from "../workspace/store";
import { NoVerdict } from "./no-verdict";
import { UpgradeButton } from "./upgrade";

/** The verdict on the tab in front, and its problems. */
export function Results() {
  const tab = store.front.value;
  const outcome = store.results.outcome(tab);
  const report = outcome?.report;
  const judged = report !== undefined;
  useEffect(() => {
    if (judged && performance.getEntriesByName("first-verdict").length === 0) performance.mark("first-verdict");
  }, [judged]);

  return (
    <section
      class="results"
      aria-label={t.value.results}
      aria-busy={judged && outcome?.sheet.doc !== store.sheet(tab).doc}
    >
      <div class="results-head">
        <div class="results-verdict" role="status">
          {report ? <Verdict report={report} /> : <NoVerdict tab={tab} />}
        </div>
        {report && <FixButtons tab={tab} report={report} />}
      </div>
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

function FixButtons({ tab, report }: { tab: Tab; report: BriefReport }) {
  if (tab === "profile") return null;
  const fixable = report.findings.some((finding) => finding.fixes.some((fix) => fix.safe));
  return (
    <>
      {report.upgradable && <UpgradeButton tab={tab} />}
      {fixable && (
        <button
          type="button"
          class="button"
          title={t.value.fixAllHint}
          onClick={() => fixAll(tab).then(() => focusEditor(tab), notifyFailure)}
        >
          <Icon name="fix" />
          {t.value.fixAll}
        </button>
      )}
    </>
  );
}

function jump(from: Tab, place: Span & { input: string }): void {
  const tab = { card: cardTab.value, task: taskTab.value, profile: "profile" as const }[place.input];
  reveal(tab ?? from, place);
}
