import { useEffect, useState } from "preact/hooks";
import { Details, taskPanels } from "./details";
import { Stage } from "./diagram/stage";
import { EventPane } from "./events/event-pane";
import { Scrubber } from "./events/scrubber";
import { FollowMenu } from "./follow-menu";
import { HandworkBar } from "./handwork-bar";
import { HandworkNote } from "./handwork-note";
import type { ViewProps } from "./replay-view";
import { TaskBar } from "./task-bar";

/** In a short window a pane's tabs show while the pane does not. `scrollIntoView` would move a host page too. */
function revealChosenPane({ target }: MouseEvent) {
  const pane = (target as Element).closest("[role=tab]")?.closest(".lc-pane");
  const view = pane?.closest(".lifecycle");
  if (!pane || !view) return;
  view.scrollTop += Math.max(0, pane.getBoundingClientRect().bottom - view.getBoundingClientRect().bottom);
}

/** Highlights in the text the event that the user went to, once its frame has come. */
function useHighlight({ replay, cursor, frame: { event } }: ViewProps) {
  const { run, wantsHighlight, onHighlight } = replay;
  useEffect(() => {
    if (event.index !== cursor.at) return;
    if (run.standIn || event.byHand) onHighlight(null);
    else if (wantsHighlight.current) onHighlight({ from: event.from, to: event.to });
    wantsHighlight.current = false;
  }, [event, replay.moveCount]);
}

/** The diagram over the slider, the events and the task. */
export function Debugger(view: ViewProps) {
  const { replay, cursor } = view;
  const [folded, setFolded] = useState(false);
  const [panel, setPanel] = useState("task");
  useHighlight(view);

  function onKeyDown(event: KeyboardEvent) {
    cursor.onArrowKey(event);
    cursor.onProblemKey(event);
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: shortcuts for the slider, from anywhere inside
    <div class="lc-debugger" tabIndex={-1} onKeyDown={onKeyDown} onClick={revealChosenPane}>
      <TaskBar {...view} folded={folded} onFold={setFolded}>
        <HandworkBar replay={replay} />
      </TaskBar>
      {!folded && <Stage {...view} problem={view.frame.problems[0]} />}
      <HandworkNote replay={replay} />
      <Scrubber {...view}>
        <FollowMenu {...view} />
      </Scrubber>
      <div class="lc-panes">
        <EventPane {...view} />
        <Details {...view} panels={taskPanels(view)} selected={panel} onSelect={setPanel} />
      </div>
    </div>
  );
}
