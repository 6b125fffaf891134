import type { Lang, TimelineEvent } from "../engine/api";
import { EventList } from "../lifecycle/events/event-list";
import { Mark, NumberAndArrow, TaskName } from "../lifecycle/events/event-row";
import type { ViewProps } from "../lifecycle/replay-view";
import { STRINGS as LIFECYCLE_STRINGS } from "../lifecycle/strings";
import { formatElapsed, formatGap } from "../lifecycle/units";
import { Icon } from "../ui/icon";
import { STRINGS } from "./strings";

/** The events, one to a line, under the heads of their columns. */
export function EventTable(view: ViewProps) {
  const { lang, run } = view.replay;
  const t = STRINGS[lang];
  return (
    <div class={`lc-listing traffic-table ${run.timeline.timed ? "" : "untimed"}`}>
      <div class="traffic-heads" aria-hidden="true">
        <span class="lc-index">#</span>
        <span class="traffic-operation">{t.columns.operation}</span>
        <span class="traffic-task">{t.columns.task}</span>
        <span class="traffic-status">{t.columns.status}</span>
        <span class="traffic-time">{t.columns.time}</span>
        <span class="traffic-count">
          <span>{t.columns.problems}</span>
        </span>
      </div>
      <EventList {...view} label={LIFECYCLE_STRINGS[lang].events} rowHeight={26}>
        {(event) => <Cells lang={lang} event={event} />}
      </EventList>
    </div>
  );
}

function Cells({ lang, event }: { lang: Lang; event: TimelineEvent }) {
  const t = STRINGS[lang];
  const { byHand, severities } = LIFECYCLE_STRINGS[lang];
  const { title, summary, status, severity, problems } = event;
  const Title = event.accepted ? "span" : "s";
  return (
    <>
      <NumberAndArrow lang={lang} event={event} />
      <span class="traffic-operation" title={`${title} ${summary}`}>
        <Title class="traffic-title">{title}</Title>
        {event.byHand && <Mark icon="hand" label={byHand} />} <span class="traffic-summary">{summary}</span>
      </span>
      <span class="traffic-task">{event.taskId && <TaskName event={event} />}</span>
      <span class={`traffic-status ${event.failed ? "failed" : ""}`} title={status}>
        {status}
      </span>
      <Time lang={lang} event={event} />
      <span class="traffic-count">
        {severity && (
          <span class={severity} role="img" aria-label={`${severities[severity]}, ${t.problems(problems)}`}>
            <Icon name={severity} />
            {problems > 99 ? "99+" : problems}
          </span>
        )}
      </span>
    </>
  );
}

/** A browser's HAR file has no time for each event of a stream, so the gap between their timestamps stands in. */
function Time({ lang, event: { timeMs, gapMs } }: { lang: Lang; event: TimelineEvent }) {
  const gap = gapMs ? formatGap(gapMs) : "";
  return (
    <span class="traffic-time" title={gap && STRINGS[lang].sincePrevious(gap)}>
      {timeMs === null ? gap : formatElapsed(timeMs)}
    </span>
  );
}
