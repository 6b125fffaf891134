import { Debugger } from "./debugger";
import { ReplayView } from "./replay-view";
import { STRINGS } from "./strings";
import { type Replay, type ReplayProps, useReplay } from "./use-replay";

/** Replays a text as a timeline to scrub through and to branch from. It fills its container. */
export function Lifecycle(props: ReplayProps) {
  return <LifecycleView replay={useReplay(props)} />;
}

/** The layout for a replay that stands beside its text. */
export function LifecycleView({ replay }: { replay: Replay }) {
  return (
    <ReplayView replay={replay} class="lifecycle" label={STRINGS[replay.lang].lifecycle}>
      {(view) => <Debugger {...view} />}
    </ReplayView>
  );
}
