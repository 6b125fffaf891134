import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { Selection } from "../../engine/api";
import { Icon, IconButton } from "../../ui/icon";
import type { ViewProps } from "../replay-view";
import { STRINGS } from "../strings";

/** The slider over the rows that the filter leaves, with marks for those at fault. */
export function Scrubber({ replay, cursor, children }: ViewProps & { children?: ComponentChildren }) {
  const { lang, run, filter, replayer } = replay;
  const t = STRINGS[lang];
  const { events } = run.selection;
  const last = events.length - 1;
  const share = (row: number) => `${last > 0 ? (100 * row) / last : 0}%`;
  const lastInText = events.findLastIndex((event) => event < (run.starts[0] ?? Infinity));
  const total = events.length.toLocaleString("en");
  return (
    <div class="lc-scrubber">
      {children}
      <IconButton icon="previous" label={t.previous} onClick={() => cursor.moveBy(-1)} />
      <IconButton icon="next" label={t.next} onClick={() => cursor.moveBy(1)} />
      <IconButton icon="end" label={t.end} onClick={cursor.goToEnd} />
      <div class="lc-slider">
        <Marks selection={run.selection} />
        <input
          type="range"
          aria-label={t.event}
          aria-valuetext={t.eventOf(cursor.row + 1, events.length)}
          min={0}
          max={Math.max(0, last)}
          value={cursor.row}
          disabled={last <= 0}
          style={{ "--at": share(cursor.row), "--fork": share(Math.min(lastInText, cursor.row)) }}
          onInput={(event) => cursor.goToRow(event.currentTarget.valueAsNumber)}
        />
      </div>
      <span class="lc-count" style={{ minWidth: `${2 * total.length + 3}ch` }}>
        <strong>{(cursor.row + 1).toLocaleString("en")}</strong> / {total}
      </span>
      {(filter.search || filter.problemsOnly) && (
        <button
          type="button"
          class="button quiet small"
          onClick={() => replayer.setFilter({ search: "", problemsOnly: false })}
        >
          <Icon name="close" />
          {t.clearFilter}
        </button>
      )}
    </div>
  );
}

/** The slider has about this many places that the eye can tell apart. */
const places = 400;

function Marks({ selection }: { selection: Selection }) {
  const paths = useMemo(() => {
    const last = Math.max(1, selection.events.length - 1);
    // Errors come last, and so lie on top.
    return (["warning", "error"] as const).map((tone) => {
      const rows = selection.marks.filter(({ severity }) => severity === tone);
      const spots = new Set(rows.map(({ row }) => Math.round((places * row) / last)));
      return spots.size > 0 && <path key={tone} class={tone} d={[...spots].map((x) => `M${x} 0v1`).join("")} />;
    });
  }, [selection]);
  return (
    <svg class="lc-marks" viewBox={`0 0 ${places} 1`} preserveAspectRatio="none" aria-hidden="true">
      {paths}
    </svg>
  );
}
