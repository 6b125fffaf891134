// Ties the replay to the page's store. Both of its layouts draw from the one replay of the provider.

import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Fix } from "../engine/api";
import { LifecycleView } from "../lifecycle/lifecycle";
import { useProblemEvents as useEventsOf } from "../lifecycle/use-problem-events";
import { type Replay, useReplay } from "../lifecycle/use-replay";
import type { ProblemActions } from "../problems/problem";
import type { Tab } from "../share/shared";
import { engine, engineStatus } from "../shell/engine";
import { lang } from "../shell/language";
import { Traffic } from "../traffic/traffic";
import { checkedText, optionsFor, replayedTab, reportOf } from "../workspace/checks";
import { highlight } from "../workspace/editors";
import { store } from "../workspace/store";

const ReplayContext = createContext<Replay | null>(null);

function usePageReplay(): Replay {
  const replay = useContext(ReplayContext);
  if (!replay) throw new Error("A view of the timeline needs a TimelineProvider around it.");
  return replay;
}

function replayedText(tab: Tab): string {
  if (reportOf(tab)) return checkedText(tab);
  // A text whose check killed the engine is not tried again here.
  return store.results.outcome(tab) ? "" : store.text(tab);
}

export function TimelineProvider({ children }: { children: ComponentChildren }) {
  const tab = replayedTab.value;
  const replay = useReplay({
    engine,
    lang: lang.value,
    text: replayedText(tab),
    options: { ...optionsFor(tab), task: undefined },
    message: checkedText("message"),
    position: store.position.value,
    onPosition: (position) => store.setPosition(position),
    handwork: store.handwork.value,
    onHandwork: (handwork) => store.setHandwork(handwork),
    onHighlight: (span) => highlight(tab, span),
  });
  return <ReplayContext.Provider value={replay}>{children}</ReplayContext.Provider>;
}

export function LifecyclePanel() {
  const replay = usePageReplay();
  return engineStatus.value.state === "failed" ? null : <LifecycleView replay={replay} />;
}

interface TrafficProps {
  actions: ProblemActions;
  /** With it, a request can be edited and sent again. It gets the number of the request's HAR entry. */
  onResend?: ((exchange: number) => void) | undefined;
}

export function TrafficPanel({ actions, onResend }: TrafficProps) {
  const replay = usePageReplay();
  const tab = replayedTab.value;
  // The replay trails the check, and a fix holds only for the text that it was made for.
  const onFix = (fix: Fix) => replay.run?.source.text === checkedText(tab) && actions.onFix?.(fix);
  return <Traffic replay={replay} report={reportOf(tab)} actions={{ ...actions, onFix }} onResend={onResend} />;
}

/** Ties the problems of the tab in front to the timeline, if that tab is the one replayed. */
export function useProblemEvents() {
  const tab = replayedTab.value;
  return useEventsOf(usePageReplay(), store.front.value === tab ? reportOf(tab)?.findings : undefined);
}
