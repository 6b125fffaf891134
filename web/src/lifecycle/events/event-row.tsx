import type { Lang, TimelineEvent } from "../../engine/api";
import { Icon, type IconName } from "../../ui/icon";
import { STRINGS } from "../strings";
import { formatGap } from "../units";
import type { OpenReplay } from "../use-timeline";

/** One event's cells. Styles arrange them as a line of the list or as an arrow of the sequence diagram. */
export function EventRow({ replay: { lang, run }, event }: { replay: OpenReplay; event: TimelineEvent }) {
  const t = STRINGS[lang];
  const Label = event.accepted ? "span" : "s";
  const label = `${event.title} ${event.status}`;
  return (
    <>
      <NumberAndArrow lang={lang} event={event} />
      <span class="lc-caption">
        <Label class="lc-label" title={label}>
          {label}
        </Label>
        {event.byHand && <Mark icon="hand" label={t.byHand} />}
        {event.severity && <Mark icon={event.severity} label={t.severities[event.severity]} />}
      </span>
      {run.timeline.tasks.length > 1 && !run.selection.follow && <TaskName event={event} />}
      {event.gapMs !== null && <span class="lc-gap">{formatGap(event.gapMs)}</span>}
    </>
  );
}

export function NumberAndArrow({ lang, event }: { lang: Lang; event: TimelineEvent }) {
  const sender = STRINGS[lang].senders[event.sender];
  return (
    <>
      <span class="lc-index">{event.index + 1}</span>
      <span class="lc-arrow" title={sender}>
        <span class="visually-hidden">{sender}</span>
      </span>
    </>
  );
}

/** The golden angle keeps the hues of neighbouring tasks far apart, however many there are. */
const hueOf = (taskNumber: number) => 120 + taskNumber * 137.5;

export function TaskName({ event }: { event: TimelineEvent }) {
  return (
    <span class="lc-owner" title={event.taskId} style={{ "--hue": hueOf(event.taskNumber) }}>
      {event.shortTaskId}
    </span>
  );
}

export function Mark({ icon, label }: { icon: IconName; label: string }) {
  return (
    <span class="lc-mark" role="img" aria-label={label} title={label}>
      <Icon name={icon} />
    </span>
  );
}
