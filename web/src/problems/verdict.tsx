import type { BriefReport } from "../engine/api";
import { Icon, type IconName } from "../ui/icon";

type Judged = Pick<BriefReport, "valid" | "warnings" | "verdict" | "takenFor" | "checkedAgainst">;

export function Verdict({ report }: { report: Judged }) {
  const tone = report.valid ? (report.warnings ? "warning" : "ok") : "error";
  const detail = [report.takenFor, report.checkedAgainst].filter(Boolean).join(" · ");
  return <VerdictText tone={tone} title={report.verdict} detail={detail} />;
}

/** A verdict's frame, also for what stands in its place while there is none. */
export function VerdictText({ tone, title, detail }: { tone: IconName; title: string; detail: string }) {
  return (
    <div class={`verdict ${tone}`} data-verdict={tone}>
      <span class="verdict-badge">
        <Icon name={tone} />
      </span>
      <p class="verdict-title">{title}</p>
      <p class="verdict-detail">{detail}</p>
    </div>
  );
}
