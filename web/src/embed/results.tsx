import type { Editor } from "../editor/editor";
import type { Lang, Report } from "../engine/api";
import { LifecycleView } from "../lifecycle/lifecycle";
import { useProblemEvents } from "../lifecycle/use-problem-events";
import { type ReplayProps, useReplay } from "../lifecycle/use-replay";
import type { EventOf } from "../problems/place";
import { ProblemList } from "../problems/problem-list";
import { Verdict } from "../problems/verdict";
import { siteUrl } from "../site";
import { STRINGS } from "./strings";

interface Props {
  report: Report;
  editor: Editor;
  lang: Lang;
  readOnly: boolean;
  eventOf?: EventOf;
  /** Called with the offset in the text to which a problem leads. */
  onJump?(offset: number): void;
}

/** The verdict and the problems. */
export function Results({ report, editor, lang, readOnly, eventOf, onJump }: Props) {
  const rulesPage = siteUrl(lang === "zh" ? "rules.zh.html" : "rules.html");
  return (
    <div class="embed-result">
      <Verdict report={report} />
      <ProblemList
        lang={lang}
        findings={report.findings}
        omitted={report.omitted}
        eventOf={eventOf}
        onJump={(place) => {
          if (place.input !== "text") return;
          editor.reveal(place);
          onJump?.(place.from);
        }}
        onFix={readOnly ? undefined : (fix) => editor.applyEdits(fix.edits)}
        explain={({ rule }) => (
          <a class="embed-rule" href={`${rulesPage}#${rule}`} target="_blank" rel="noopener">
            {STRINGS[lang].explain}
          </a>
        )}
      />
    </div>
  );
}

/** The same above a timeline, which follows a click on a problem. */
export function ResultsWithTimeline({ source, ...props }: Props & { source: ReplayProps }) {
  const replay = useReplay(source);
  const { eventOf, goToProblem } = useProblemEvents(replay, props.report.findings);
  return (
    <>
      <Results {...props} eventOf={eventOf} onJump={goToProblem} />
      <div class="embed-lifecycle">
        <LifecycleView replay={replay} />
      </div>
    </>
  );
}
