import { useEffect } from "preact/hooks";
import type { BriefReport, Fix, Span } from "../engine/api";
import { ProblemList } from "../problems/problem-list";
import { Verdict } from "../problems/verdict";
import { Icon } from "../ui/icon";
import { profileIsBroken } from "../workspace/checks";
import { applyTo, fixAll } from "../workspace/mending";
import type { Sheet } from "../workspace/sheet";
import { activeSheet, cardTab, sheets, showTab, taskTab } from "../workspace/sheets";
import { example } from "../workspace/workspace";
import { Explanation } from "./explanation";
import { lang } from "./language";
import { NoVerdict } from "./no-verdict";
import { notifyFailure } from "./notices";
import { t } from "./strings";
import { UpgradeButton } from "./upgrade";

/** The verdict on the tab in front, and its problems. */
export function Results() {
  const sheet = activeSheet.value;
  const outcome = sheet.outcome.value;
  const report = outcome?.report;
  const judged = report !== undefined;
  useEffect(() => {
    if (judged && performance.getEntriesByName("first-verdict").length === 0) performance.mark("first-verdict");
  }, [judged]);

  function fix({ edits }: Fix) {
    if (!outcome || !applyTo(sheet, outcome.text, edits)) return;
    // The button is about to go, and in the editor the undo key is at hand.
    const from = edits[0]?.from ?? 0;
    sheet.editor.reveal({ from, to: from });
  }

  return (
    <section class="results" aria-label={t.value.results} aria-busy={judged && outcome?.text !== sheet.text.value}>
      <div class="results-head">
        <div class="results-verdict" role="status">
          {report ? <Verdict report={report} /> : <NoVerdict sheet={sheet} />}
        </div>
        {report && <Remedies sheet={sheet} report={report} />}
      </div>
      {profileIsBroken() && <p class="callout warning">{t.value.profileBroken}</p>}
      {report?.findings.length === 0 && (
        <p class="no-problems">{example.value && sheet.tab !== "profile" ? t.value.exampleHint : t.value.noProblems}</p>
      )}
      {report && (
        <ProblemList
          key={sheet.tab}
          lang={lang.value}
          findings={report.findings}
          omitted={report.omitted}
          onJump={(place) => jump(sheet, place)}
          onFix={fix}
          explain={(finding) => <Explanation finding={finding} />}
        />
      )}
    </section>
  );
}

function Remedies({ sheet, report }: { sheet: Sheet; report: BriefReport }) {
  if (sheet.tab === "profile") return null;
  const fixable = report.findings.some((finding) => finding.fixes.some((fix) => fix.safe));
  return (
    <>
      {report.upgradable && <UpgradeButton sheet={sheet} />}
      {fixable && (
        <button
          type="button"
          class="button"
          title={t.value.fixAllHint}
          onClick={() => fixAll(sheet).then(() => sheet.editor.view.focus(), notifyFailure)}
        >
          <Icon name="fix" />
          {t.value.fixAll}
        </button>
      )}
    </>
  );
}

function jump(from: Sheet, place: Span & { input: string }): void {
  const tab = { card: cardTab.value, task: taskTab.value, profile: "profile" as const }[place.input] ?? from.tab;
  showTab(tab);
  // Another tab's editor can take the focus only once it is drawn.
  if (tab === from.tab) from.editor.reveal(place);
  else requestAnimationFrame(() => sheets[tab].editor.reveal(place));
}
