import { useId, useState } from "preact/hooks";
import { Tabs } from "../../ui/tabs";
import type { ViewProps } from "../replay-view";
import { STRINGS } from "../strings";
import { EventList } from "./event-list";
import { EventRow } from "./event-row";

/** The events as a short list or as a sequence diagram. */
export function EventPane(view: ViewProps) {
  const t = STRINGS[view.replay.lang];
  const id = useId();
  const [shown, show] = useState<"events" | "sequence">("events");
  const tabs = (["events", "sequence"] as const).map((name) => ({ id: name, title: t[name] }));
  return (
    <div class="lc-pane lc-timeline">
      <Tabs<typeof shown> label={t.timeline} panel={id} tabs={tabs} selected={shown} onSelect={show} />
      <div id={id} class="lc-listing" role="tabpanel" aria-labelledby={`${id}-${shown}`}>
        {shown === "sequence" ? (
          <Sequence {...view} />
        ) : (
          <EventList {...view} label={t.events} rowHeight={28}>
            {(event) => <EventRow replay={view.replay} event={event} />}
          </EventList>
        )}
      </div>
    </div>
  );
}

/** The events as arrows between client and agent. */
export function Sequence(view: ViewProps) {
  const t = STRINGS[view.replay.lang];
  return (
    <div class="lc-listing lc-sequence">
      <div class="lc-actors" aria-hidden="true">
        <span>{t.senders.client}</span>
        <span>{t.senders.agent}</span>
      </div>
      <EventList {...view} label={t.sequence} rowHeight={34}>
        {(event) => <EventRow replay={view.replay} event={event} />}
      </EventList>
    </div>
  );
}
