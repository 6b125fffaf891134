import { useEffect, useState } from "preact/hooks";
import type { EventPlace, Finding } from "../engine/api";
import type { EventOf } from "../problems/place";
import type { Replay } from "./use-replay";

/** Ties the findings of the replayed text to their events. A text with only one event has no need of that. */
export function useProblemEvents(replay: Replay, findings: Finding[] | undefined) {
  const { engine, run, replayer } = replay;
  const [places, setPlaces] = useState(new Map<number, EventPlace>());
  const timeline = findings && run && !run.standIn && run.base.length > 1 ? run.timeline : undefined;

  async function eventsAt(offsets: number[]): Promise<EventPlace[]> {
    if (!timeline || offsets.length === 0) return [];
    try {
      return await engine.call("eventsAt", { handle: timeline.handle, offsets });
    } catch (error) {
      replayer.failedOn(timeline, error);
      return [];
    }
  }

  useEffect(() => {
    const offsets = findings?.flatMap((finding) => [finding, ...finding.related]).map(({ from }) => from) ?? [];
    eventsAt(offsets).then((found) => setPlaces(new Map(found.map((place) => [place.offset, place]))));
  }, [timeline, findings]);

  const eventOf: EventOf = ({ input, from }) => (timeline && input === "text" ? places.get(from) : undefined);

  /** Moves the timeline to the event at an offset of the text. Returns whether there is one. */
  async function goToProblem(offset: number): Promise<boolean> {
    const [place] = await eventsAt([offset]);
    if (place) await replay.goToProblem(place.event);
    return place !== undefined;
  }

  return { eventOf, goToProblem };
}
