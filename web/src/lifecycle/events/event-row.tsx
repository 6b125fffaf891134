import type { Lang, TimelineEvent } from "../../engine/api";
import { Icon, type IconName } from "../../ui/icon";
import { STRINGS } from "../strings";
import { formatGap } from "../units";

/** The other kinds have the protocol's name for them in their labels. */
const typeNames: Partial<Record<TimelineEvent["kind"], string>> = { status: "Status", artifact: "Artifact" };

/** One event's cells. Styles arrange them as a line of the list or as an arrow of the sequence diagram. */
export function EventRow({ lang, event, manyTasks }: { lang: Lang; event: TimelineEvent; manyTasks: boolean }) {
  const t = STRINGS[lang];
  const Label = event.accepted ? "span" : "s";
  return (
    <>
      <span class="lc-index">{event.index + 1}</span>
      <span class="lc-arrow" title={t.senders[event.sender]}>
        <span class="visually-hidden">{t.senders[event.sender]}</span>
      </span>
      <span class="lc-caption">
        <Label class="lc-label" title={event.label}>
          {typeNames[event.kind]} {event.label}
        </Label>
        {event.byHand && <Mark icon="hand" label={t.byHand} />}
        {event.severity && <Mark icon={event.severity} label={t.severities[event.severity]} />}
      </span>
      {manyTasks && event.taskId && (
        <span class="lc-owner" title={event.taskId}>
          {event.taskId}
        </span>
      )}
      {event.gapMs !== null && <span class="lc-gap">{formatGap(event.gapMs)}</span>}
    </>
  );
}

function Mark({ icon, label }: { icon: IconName; label: string }) {
  return (
    <span class="lc-mark" role="img" aria-label={label} title={label}>
      <Icon name={icon} />
    </span>
  );
}
