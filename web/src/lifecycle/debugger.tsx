import { useEffect, useRef } from "preact/hooks";
import type { Action } from "../engine/api";
import { Details } from "./details";
import { Stage } from "./diagram/stage";
import { EventPane } from "./events/event-pane";
import { Scrubber } from "./events/scrubber";
import type { LifecycleProps } from "./lifecycle";
import type { Refused, Replayer, Run } from "./replayer";
import { TaskBar } from "./task-bar";
import { type Reader, useTimeline } from "./use-timeline";

interface Props extends LifecycleProps {
  run: Run;
  refused: Refused | null;
  replayer: Replayer;
}

/** Controls that need the left and right arrow keys for themselves. */
const ownsArrows = "input, select, textarea, [role=tab], pre";

/** In a short window a pane's tabs show while the pane does not. `scrollIntoView` would move a host page too. */
function revealChosenPane({ target }: MouseEvent) {
  const pane = (target as Element).closest("[role=tab]")?.closest(".lc-pane");
  const view = pane?.closest(".lifecycle");
  if (!pane || !view) return;
  view.scrollTop += Math.max(0, pane.getBoundingClientRect().bottom - view.getBoundingClientRect().bottom);
}

/** Ties the views of a run to the one event that they all show. */
export function Debugger(props: Props) {
  const { engine, lang, run, refused, replayer, position, onPosition, onHighlight } = props;
  const { timeline, fork } = run;
  const last = timeline.length - 1;
  const at = Math.min(fork?.cursor ?? position ?? last, last);
  const reader: Reader = { engine, lang, timeline, onFailure: replayer.failedOn };
  const frame = useTimeline(reader, "seek", { at });

  // Keys can repeat faster than the page hands the position back.
  const latest = useRef(at);
  latest.current = at;

  function goTo(index: number) {
    latest.current = Math.max(0, Math.min(index, last));
    replayer.move(latest.current);
    if (!fork || latest.current <= fork.at) onPosition(latest.current);
  }
  const moveBy = (count: number) => goTo(latest.current + count);
  const act = (action: Action) => frame?.task && replayer.act(action, at);

  function undo(count: number) {
    if (fork && count >= fork.steps.length && position !== undefined) onPosition(fork.at);
    replayer.undo(count);
  }

  function onKeyDown(event: KeyboardEvent) {
    const count = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!count || event.altKey || event.metaKey || (event.target as Element).matches(ownsArrows)) return;
    event.preventDefault();
    moveBy(count);
  }

  const inText = frame && position !== undefined && !run.standIn && !frame.event.byHand;
  const span = inText && frame.event.index === at ? frame.event : null;
  useEffect(() => {
    if (span) onHighlight({ from: span.from, to: span.to });
    else if (!inText) onHighlight(null);
  }, [span?.from, span?.to, inText]);

  if (!frame) return null;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: a shortcut for the slider, from anywhere inside
    <div class="lc-debugger" tabIndex={-1} onKeyDown={onKeyDown} onClick={revealChosenPane}>
      <TaskBar lang={lang} run={run} task={frame.task} onGoTo={goTo} onUndo={undo} />
      <Stage lang={lang} run={run} frame={frame} refused={refused} onStep={(state) => act({ type: "step", state })} />
      <Scrubber lang={lang} at={at} length={timeline.length} forkAt={fork?.at} onGoTo={goTo} onMoveBy={moveBy} />
      <div class="lc-panes">
        <EventPane reader={reader} at={at} taskId={frame.task?.id ?? ""} onGoTo={goTo} onMoveBy={moveBy} />
        <Details
          reader={reader}
          at={at}
          frame={frame}
          message={props.message}
          refused={refused}
          onAct={act}
          onGoTo={goTo}
        />
      </div>
    </div>
  );
}
