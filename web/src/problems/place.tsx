import type { InputName, Lang, Range, Span } from "../engine/api";
import { STRINGS } from "./strings";

/** Where a jump goes. */
export type Target = Span & { input: InputName };
type Place = Target & Range;

/** The event of the timeline that a place is in, with the short id of its task or "". */
export type EventOf = (place: Place) => { event: number; task: string } | undefined;

interface Props {
  lang: Lang;
  place: Place;
  eventOf: EventOf | undefined;
}

/** Where a problem is: its event and task if it has them, and its line and column. */
export function PlaceName({ lang, place, eventOf }: Props) {
  const t = STRINGS[lang];
  const { line, column } = place;
  const found = eventOf?.(place);
  const inText = t.place(line, column);
  const label = found ? `${t.event(found.event + 1, found.task)}, ${inText}` : inText;
  return (
    <span class="problem-place" role="img" aria-label={label} title={label}>
      {found && <span class="problem-event">{`#${found.event + 1} ${found.task}`.trim()}</span>}
      <span class="problem-line">
        {line}:{column}
      </span>
    </span>
  );
}
