import { eventOf, rowOf } from "./run";
import type { OpenReplay } from "./use-timeline";

export type Cursor = ReturnType<typeof cursorOf>;

/** Controls that need the left and right arrow keys for themselves. */
const ownsArrows = "input, select, textarea, [role=tab], hr";

/** Where the user is among the rows that the filter leaves, and the ways to move. */
export function cursorOf({ run, position, goTo }: OpenReplay) {
  const { events, marks } = run.selection;
  const currentRow = () => rowOf(run, position());

  function goToRow(row: number) {
    if (events.length > 0) goTo(events[Math.max(0, Math.min(row, events.length - 1))]);
  }

  const moveBy = (count: number) => goToRow(currentRow() + count);

  function onArrowKey(event: KeyboardEvent) {
    const count = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!count || event.altKey || event.metaKey || (event.target as Element).matches(ownsArrows)) return;
    event.preventDefault();
    moveBy(count);
  }

  /** F8 goes to the next event with a problem, and with Shift to the previous one. Returns whether it moved. */
  function onProblemKey(event: KeyboardEvent): boolean {
    if (event.key !== "F8") return false;
    event.preventDefault();
    const here = currentRow();
    const mark = event.shiftKey
      ? (marks.findLast(({ row }) => row < here) ?? marks.at(-1))
      : (marks.find(({ row }) => row > here) ?? marks[0]);
    if (mark) goToRow(mark.row);
    return mark !== undefined;
  }

  return {
    row: currentRow(),
    at: eventOf(run, position()),
    followsEnd: position() === undefined,
    goToEnd: () => goTo(undefined),
    goToRow,
    moveBy,
    onArrowKey,
    onProblemKey,
  };
}
