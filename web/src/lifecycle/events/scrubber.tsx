import type { Lang } from "../../engine/api";
import { IconButton } from "../../ui/icon";
import { STRINGS } from "../strings";

interface Props {
  lang: Lang;
  at: number;
  length: number;
  /** The last event that is not made by hand, if any are. */
  forkAt: number | undefined;
  onGoTo(index: number): void;
  onMoveBy(count: number): void;
}

export function Scrubber({ lang, at, length, forkAt, onGoTo, onMoveBy }: Props) {
  const t = STRINGS[lang];
  const last = length - 1;
  const share = (index: number) => `${last ? (100 * index) / last : 0}%`;
  const total = length.toLocaleString("en");
  return (
    <div class="lc-scrubber">
      <IconButton icon="previous" label={t.previous} onClick={() => onMoveBy(-1)} />
      <IconButton icon="next" label={t.next} onClick={() => onMoveBy(1)} />
      <input
        type="range"
        aria-label={t.event}
        aria-valuetext={t.eventOf(at + 1, length)}
        min={0}
        max={last}
        value={at}
        disabled={last === 0}
        style={{ "--at": share(at), "--fork": share(Math.min(forkAt ?? at, at)) }}
        onInput={(event) => onGoTo(event.currentTarget.valueAsNumber)}
      />
      <span class="lc-count" style={{ minWidth: `${2 * total.length + 3}ch` }}>
        <strong>{(at + 1).toLocaleString("en")}</strong> / {total}
      </span>
    </div>
  );
}
