import { useEffect } from "preact/hooks";
import type { BriefReport } from "../engine/api";
import { Verdict } from "../problems/verdict";
import type { Tab } from "../share/shared";
import { notifyFailure } from "../shell/notices";
import { t } from "../shell/strings";
import { Icon } from "../ui/icon";
import { reportOf } from "../workspace/checks";
import { focusEditor } from "../workspace/editors";
import { fixAll } from "../workspace/fixes";
import { NoVerdict } from "./no-verdict";
import { ShowAsJSONButton } from "./show-as-json";
import { UpgradeButton } from "./upgrade";

/** The verdict on a tab, and the buttons that fix its whole text. */
export function VerdictBar({ tab }: { tab: Tab }) {
  const report = reportOf(tab);
  const judged = report !== undefined;
  useEffect(() => {
    if (judged && performance.getEntriesByName("first-verdict").length === 0) performance.mark("first-verdict");
  }, [judged]);

  return (
    <div class="results-head">
      <div class="results-verdict" role="status">
        {report ? <Verdict report={report} /> : <NoVerdict tab={tab} />}
      </div>
      {report && tab !== "profile" && <Buttons tab={tab} report={report} />}
    </div>
  );
}

function Buttons({ tab, report }: { tab: Tab; report: BriefReport }) {
  // Nothing can be rewritten in a printout.
  if (report.form === "printout") return <ShowAsJSONButton tab={tab} />;
  const hasSafeFix = report.findings.some((finding) => finding.fixes.some((fix) => fix.safe));
  return (
    <>
      {report.upgradable && <UpgradeButton tab={tab} />}
      {hasSafeFix && <FixAllButton tab={tab} />}
    </>
  );
}

function FixAllButton({ tab }: { tab: Tab }) {
  function onClick(event: MouseEvent) {
    const isDoubleClick = event.detail > 1;
    if (!isDoubleClick) fixAll(tab).then(() => focusEditor(tab), notifyFailure);
  }
  return (
    <button type="button" class="button" title={t.value.fixAllHint} onClick={onClick}>
      <Icon name="fix" />
      {t.value.fixAll}
    </button>
  );
}
