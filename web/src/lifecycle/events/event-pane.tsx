import { useId, useState } from "preact/hooks";
import { Tabs } from "../../ui/tabs";
import { STRINGS } from "../strings";
import { type Reader, useTimeline } from "../use-timeline";
import { EventRow } from "./event-row";
import { useRows } from "./use-rows";

interface Props {
  reader: Reader;
  at: number;
  /** Events of other tasks are toned down. */
  taskId: string;
  onGoTo(index: number): void;
  onMoveBy(count: number): void;
}

const rowHeights = { events: 28, sequence: 34 };
/** Rows are fetched in whole blocks, so that most scrolling and stepping needs no new ones. */
const block = 16;
/** Drawn beyond each edge, since the browser scrolls before the page hears of it. */
const spareRows = 4;

/** All events, as a list or as a sequence diagram. Both are one listbox that draws only what is in view. */
export function EventPane({ reader, at, taskId, onGoTo, onMoveBy }: Props) {
  const t = STRINGS[reader.lang];
  const { length } = reader.timeline;
  const id = useId();
  const [view, setView] = useState<keyof typeof rowHeights>("events");
  const rows = useRows(length, rowHeights[view], at);
  const from = Math.max(0, (Math.floor(rows.first / block) - 1) * block);
  const to = Math.min(length, from + rows.visible + 3 * block);
  const fetched = useTimeline(reader, "events", { from, to }) ?? [];
  const end = Math.min(length, rows.first + rows.visible + spareRows);
  const events = fetched.filter(({ index }) => index >= rows.first - spareRows && index < end);

  function onKeyDown(event: KeyboardEvent) {
    const page = Math.max(1, rows.visible - 1);
    const count = { ArrowUp: -1, ArrowDown: 1, PageUp: -page, PageDown: page, Home: -length, End: length }[event.key];
    if (!count) return;
    event.preventDefault();
    onMoveBy(count);
  }

  const tabs = (["events", "sequence"] as const).map((name) => ({ id: name, title: t[name] }));
  return (
    <div class="lc-pane lc-timeline">
      <Tabs<typeof view> label={t.timeline} panel={id} tabs={tabs} selected={view} onSelect={setView} />
      <div id={id} class={`lc-listing lc-${view}`} role="tabpanel" aria-labelledby={`${id}-${view}`}>
        {view === "sequence" && (
          <div class="lc-actors" aria-hidden="true">
            <span>{t.senders.client}</span>
            <span>{t.senders.agent}</span>
          </div>
        )}
        <div
          ref={rows.scroller}
          class="lc-rows"
          role="listbox"
          tabIndex={0}
          aria-label={t[view]}
          aria-activedescendant={events.some(({ index }) => index === at) ? `${id}-event-${at}` : undefined}
          onScroll={rows.onScroll}
          onKeyDown={onKeyDown}
        >
          <div style={{ height: `${rows.height}px`, "--digits": String(length).length }}>
            {events.map((event) => (
              // biome-ignore lint/a11y/useFocusableInteractive lint/a11y/useKeyWithClickEvents: the listbox takes the keys
              <div
                key={event.index}
                id={`${id}-event-${event.index}`}
                class={`lc-row ${event.sender} ${event.taskId && event.taskId !== taskId ? "other" : ""}`}
                style={{ top: `${rows.topOf(event.index)}px`, height: `${rowHeights[view]}px` }}
                role="option"
                aria-selected={event.index === at}
                aria-posinset={event.index + 1}
                aria-setsize={length}
                onClick={() => onGoTo(event.index)}
              >
                <EventRow lang={reader.lang} event={event} manyTasks={reader.timeline.tasks.length > 1} />
              </div>
            ))}
          </div>
        </div>
      </div>
    </div>
  );
}
