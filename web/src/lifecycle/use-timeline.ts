import { useLayoutEffect, useState } from "preact/hooks";
import type { Lang, TimelineInfo } from "../engine/api";
import type { Args, Engine, Result } from "../engine/engine";

/** What every part of the view needs in order to read the timeline. */
export interface Reader {
  engine: Engine;
  lang: Lang;
  timeline: TimelineInfo;
  onFailure(timeline: TimelineInfo, error: unknown): void;
}

type Reading = "seek" | "events" | "export";

/** Lanes are the engine's, which all embeds of a page share, so Preact's `useId` would collide. */
let lanes = 0;

/** The engine's newest answer. The previous one stays until it comes, so that scrubbing never flickers. */
export function useTimeline<K extends Reading>(reader: Reader, operation: K, args: Omit<Args<K>, "handle">) {
  const { engine, timeline, onFailure } = reader;
  const [lane] = useState(() => `timeline-${lanes++}`);
  const [answer, setAnswer] = useState<Result<K>>();
  useLayoutEffect(() => {
    engine.latest(lane, operation, { ...args, handle: timeline.handle } as Args<K>).then(
      (result) => result !== undefined && setAnswer(result),
      (error: unknown) => onFailure(timeline, error),
    );
  }, [engine, timeline, operation, ...Object.values(args)]);
  return answer;
}
