import { useEffect, useRef, useState } from "preact/hooks";
import type { BriefReport } from "../engine/api";
import type { Cursor } from "../lifecycle/cursor";
import { Details, taskPanels } from "../lifecycle/details";
import { Stage } from "../lifecycle/diagram/stage";
import { Sequence } from "../lifecycle/events/event-pane";
import { Scrubber } from "../lifecycle/events/scrubber";
import { HandworkBar } from "../lifecycle/handwork-bar";
import { HandworkNote } from "../lifecycle/handwork-note";
import { ReplayView, type ViewProps } from "../lifecycle/replay-view";
import { TaskBar } from "../lifecycle/task-bar";
import { useProblemEvents } from "../lifecycle/use-problem-events";
import type { Replay } from "../lifecycle/use-replay";
import type { Target } from "../problems/place";
import type { ProblemActions } from "../problems/problem";
import { ProblemList } from "../problems/problem-list";
import { Splitter } from "../ui/splitter";
import { DocumentPanel } from "./document-panel";
import { EventTable } from "./event-table";
import { STRINGS } from "./strings";
import { type Listing, Toolbar } from "./toolbar";

interface Props {
  replay: Replay;
  report: BriefReport | undefined;
  /** `onJump` shows a place in the text. */
  actions: ProblemActions;
  onResend: ((exchange: number) => void) | undefined;
}

/** The layout for a capture: its events and problems on one side, and the chosen event on the other. */
export function Traffic(props: Props) {
  return (
    <ReplayView replay={props.replay} class="traffic" label={STRINGS[props.replay.lang].traffic}>
      {(view) => <Workspace {...props} {...view} />}
    </ReplayView>
  );
}

/** In a window lower or narrower than this, the diagram would leave the document too little room. */
const roomForDiagram = "(min-height: 760px) and (min-width: 820px)";

/** The view has the whole work area, so F8 needs no focus in it. */
function useProblemKey(cursor: Cursor, onMove: () => void) {
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => cursor.onProblemKey(event) && onMove();
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });
}

/** The editor that was pasted into is gone, and with it the focus. The list takes it, unless something else has. */
function useStrayFocus() {
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!document.activeElement?.contains(holder.current)) return;
    holder.current?.querySelector<HTMLElement>("[role=listbox]")?.focus({ preventScroll: true });
  }, []);
  return holder;
}

function Workspace({ report, actions, onResend, ...view }: Props & ViewProps) {
  const { replay, cursor } = view;
  const t = STRINGS[replay.lang];
  const [listing, setListing] = useState<Listing>("list");
  const [folded, setFolded] = useState(() => !matchMedia(roomForDiagram).matches);
  const [panel, setPanel] = useState("document");
  const { eventOf, goToProblem } = useProblemEvents(replay, report?.findings);
  const holder = useStrayFocus();
  useProblemKey(cursor, () => setPanel("document"));

  async function showProblem(place: Target) {
    const hasEvent = place.input === "text" && (await goToProblem(place.from));
    if (hasEvent) setPanel("document");
    else actions.onJump(place);
  }

  const problemActions = { ...actions, eventOf, onJump: showProblem };
  const document = <DocumentPanel {...view} actions={problemActions} onShowText={actions.onJump} onResend={onResend} />;
  const panels = [{ id: "document", title: t.document, content: document }, ...taskPanels(view)];
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: a shortcut for the slider, from anywhere inside
    <div ref={holder} class="traffic-workspace" tabIndex={-1} onKeyDown={cursor.onArrowKey}>
      <div class="traffic-overview">
        <div class="traffic-events">
          <Toolbar {...view} listing={listing} onListing={setListing} />
          {listing === "list" ? <EventTable {...view} /> : <Sequence {...view} />}
          <Scrubber {...view} />
        </div>
        {report && report.findings.length > 0 && (
          <>
            <Splitter label={t.resizeProblems} orientation="horizontal" initial={70} />
            <div class="traffic-problems">
              <ProblemList findings={report.findings} omitted={report.omitted} {...problemActions} />
            </div>
          </>
        )}
      </div>
      <Splitter label={t.resizeList} orientation="vertical" initial={53} />
      <div class="traffic-chosen">
        <TaskBar {...view} folded={folded} onFold={setFolded}>
          <HandworkBar replay={replay} />
        </TaskBar>
        {!folded && <Stage {...view} />}
        <HandworkNote replay={replay} />
        <Details {...view} panels={panels} selected={panel} onSelect={setPanel} />
      </div>
    </div>
  );
}
