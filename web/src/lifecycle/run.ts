// A run is all that the engine has made of a text: its replay, the branch by hand, and the events chosen.

import type { Action, Machine, Options, Refusal, Selection, TimelineInfo } from "../engine/api";
import type { Args, Engine } from "../engine/engine";
import type { Handwork } from "./handwork";

export type Filter = Omit<Args<"select">, "handle">;

export interface Source {
  text: string;
  options: Options;
}

export interface Refused {
  action: Action;
  refusal: Refusal;
}

interface Replayed {
  source: Source;
  machine: Machine;
  /** The text holds nothing to replay, so a new task stands in. */
  standIn: boolean;
  base: TimelineInfo;
  /** The engine that holds the timelines. */
  generation: number;
}

interface Branched {
  handwork: Handwork | undefined;
  /** `base`, or the branch that the accepted actions make of it. */
  timeline: TimelineInfo;
  /** For each accepted action, the first event that it wrote. */
  starts: number[];
  /** The first action that is not accepted, as under another profile. */
  refused: Refused | null;
}

export interface Run extends Replayed, Branched {
  filter: Filter;
  selection: Selection;
}

export const noFilter: Filter = { follow: "", search: "", problemsOnly: false };

export function generationOf({ status }: Engine): number {
  return status.state === "ready" ? status.generation : -1;
}

export function closeTimeline(engine: Engine, { handle }: TimelineInfo): void {
  // Closing fails only if the engine died, which frees the timeline too.
  engine.call("close", { handle }).catch(() => {});
}

/** Makes a run, and takes from the previous one whatever still holds. */
export async function makeRun(engine: Engine, wanted: Pick<Run, "source" | "handwork" | "filter">, old: Run | null) {
  const { source, handwork, filter } = wanted;
  const reusable = old?.source === source && old.generation === generationOf(engine) ? old : null;
  const replayed = reusable ?? (await replay(engine, source));
  const branched =
    reusable && reusable.handwork === handwork ? reusable : await branch(engine, replayed.base, handwork);
  const selection = await engine.call("select", { handle: branched.timeline.handle, ...filter });
  return { ...replayed, ...branched, filter, selection } satisfies Run;
}

async function replay(engine: Engine, source: Source): Promise<Replayed> {
  const { profile, lang } = source.options;
  const machine = await engine.call("machine", { profile, lang });
  let base = await engine.call("replay", { text: source.text, ...source.options });
  const standIn = !base.holdsTraffic;
  if (standIn) {
    closeTimeline(engine, base);
    const { text } = await engine.call("skeleton", { type: "Task" });
    base = await engine.call("replay", { text, profile, lang });
  }
  return { source, machine, standIn, base, generation: generationOf(engine) };
}

export async function branch(engine: Engine, base: TimelineInfo, handwork: Handwork | undefined): Promise<Branched> {
  // While an edit leaves the text too short for them, the actions wait.
  if (!handwork || handwork.at >= base.length) return { handwork, timeline: base, starts: [], refused: null };
  const { timeline, starts, refusal } = await engine.call("branch", { handle: base.handle, ...handwork });
  const action = handwork.actions[starts.length];
  const refused = refusal && action ? { action, refusal } : null;
  if (starts.length > 0) return { handwork, timeline, starts, refused };
  closeTimeline(engine, timeline);
  return { handwork, timeline: base, starts, refused };
}

/** The row that shows a position: its own, or the nearest before it. -1 if there are no rows. */
export function rowOf({ selection: { events } }: Run, position: number | undefined): number {
  if (position === undefined || events.length === 0) return events.length - 1;
  const nearest = events.findLastIndex((event) => event <= position);
  return Math.max(0, nearest);
}

/** The event in view. It stays in view while a search finds nothing. */
export function eventOf(run: Run, position: number | undefined): number {
  return run.selection.events[rowOf(run, position)] ?? Math.min(position ?? Infinity, run.timeline.length - 1);
}
