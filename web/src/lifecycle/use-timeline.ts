import type { Args } from "../engine/engine";
import { useLatest } from "../ui/use-latest";
import type { Run } from "./run";
import type { Replay } from "./use-replay";

/** A replay once the engine has made its first run. */
export type OpenReplay = Replay & { run: Run };

type Reading = "seek" | "rows" | "document" | "export";

/** The engine's newest answer about the replay's timeline. */
export function useTimeline<K extends Reading>(replay: OpenReplay, operation: K, args: Omit<Args<K>, "handle">) {
  const { engine, run, replayer } = replay;
  const held = { ...args, handle: run.timeline.handle } as Args<K>;
  return useLatest(engine, operation, held, (error) => replayer.failedOn(run.timeline, error));
}
