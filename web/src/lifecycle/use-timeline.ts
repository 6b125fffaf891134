import type { Lang, TimelineInfo } from "../engine/api";
import type { Args, Engine } from "../engine/engine";
import { useLatest } from "../ui/use-latest";

/** What every part of the view needs in order to read the timeline. */
export interface Reader {
  engine: Engine;
  lang: Lang;
  timeline: TimelineInfo;
  onFailure(timeline: TimelineInfo, error: unknown): void;
}

type Reading = "seek" | "events" | "export";

export function useTimeline<K extends Reading>(reader: Reader, operation: K, args: Omit<Args<K>, "handle">) {
  const { engine, timeline, onFailure } = reader;
  const held = { ...args, handle: timeline.handle } as Args<K>;
  return useLatest(engine, operation, held, (error) => onFailure(timeline, error));
}
