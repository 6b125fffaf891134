import type { InputName, Lang, Range } from "../engine/api";
import { STRINGS } from "./strings";

export type Place = Range & { input: InputName };

/** The event of the timeline that a place is in, with the short id of its task or "". */
export type EventOf = (place: Place) => { event: number; task: string } | undefined;

interface Props {
  lang: Lang;
  place: Place;
  eventOf: EventOf | undefined;
}

/** Where a problem is: its event and task if it has them, and otherwise its line and column. */
export function PlaceName({ lang, place, eventOf }: Props) {
  const t = STRINGS[lang];
  const { line, column } = place;
  const found = eventOf?.(place);
  const inText = t.place(line, column);
  const label = found ? `${t.event(found.event + 1, found.task)}, ${inText}` : inText;
  return (
    <span class="problem-place" role="img" aria-label={label} title={label}>
      {found ? `#${found.event + 1} ${found.task}`.trim() : `${line}:${column}`}
    </span>
  );
}
