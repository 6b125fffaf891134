import type { ComponentChildren } from "preact";
import { useId, useMemo } from "preact/hooks";
import type { TimelineEvent } from "../../engine/api";
import type { ViewProps } from "../replay-view";
import { STRINGS } from "../strings";
import { useTimeline } from "../use-timeline";
import { useRows } from "./use-rows";

interface Props extends ViewProps {
  label: string;
  rowHeight: number;
  /** Draws one event's cells. */
  children(event: TimelineEvent): ComponentChildren;
}

/** Rows are fetched in whole blocks, so that most scrolling and stepping needs no new ones. */
const block = 16;
/** Drawn beyond each edge, since the browser scrolls before the page hears of it. */
const spareRows = 4;

/** The events that the filter leaves, as a listbox that draws only what is in view. */
export function EventList(props: Props) {
  if (props.cursor.row >= 0) return <Rows {...props} />;
  return (
    <p class="lc-empty" role="status">
      {STRINGS[props.replay.lang].noMatch}
    </p>
  );
}

function Rows({ replay, cursor, label, rowHeight, children: cellsOf }: Props) {
  const { events: all } = replay.run.selection;
  const id = useId();
  const rows = useRows({
    count: all.length,
    rowHeight,
    selected: cursor.row,
    followsEnd: cursor.followsEnd,
    moveCount: replay.moveCount,
  });
  const from = Math.max(0, (Math.floor(rows.first / block) - 1) * block);
  const to = from + rows.visible + 3 * block;
  const indices = useMemo(() => all.slice(from, to), [all, from, to]);
  const fetched = new Map(useTimeline(replay, "rows", { indices })?.map((event) => [event.index, event]));

  const start = Math.max(0, rows.first - spareRows);
  const drawn = all.slice(start, rows.first + rows.visible + spareRows).flatMap((index, offset) => {
    const event = fetched.get(index);
    return event ? [{ event, row: start + offset }] : [];
  });

  function onKeyDown(event: KeyboardEvent) {
    const page = Math.max(1, rows.visible - 1);
    const count = { ArrowUp: -1, ArrowDown: 1, PageUp: -page, PageDown: page, Home: -all.length }[event.key];
    if (count) cursor.moveBy(count);
    else if (event.key === "End") cursor.goToEnd();
    else return;
    event.preventDefault();
  }

  return (
    <div
      ref={rows.scroller}
      class="lc-rows"
      role="listbox"
      tabIndex={0}
      aria-label={label}
      aria-activedescendant={drawn.some(({ row }) => row === cursor.row) ? `${id}-${cursor.at}` : undefined}
      onScroll={rows.onScroll}
      onKeyDown={onKeyDown}
    >
      <div style={{ height: `${rows.height}px` }}>
        {drawn.map(({ event, row }) => (
          // biome-ignore lint/a11y/useFocusableInteractive lint/a11y/useKeyWithClickEvents: the listbox takes the keys
          <div
            key={event.index}
            id={`${id}-${event.index}`}
            class={`lc-row ${event.sender} ${event.severity}`}
            style={{ top: `${rows.topOf(row)}px`, height: `${rowHeight}px` }}
            role="option"
            aria-selected={row === cursor.row}
            aria-posinset={row + 1}
            aria-setsize={all.length}
            onClick={() => cursor.goToRow(row)}
          >
            {cellsOf(event)}
          </div>
        ))}
      </div>
    </div>
  );
}
