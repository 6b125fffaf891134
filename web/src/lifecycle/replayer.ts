import type { Action, TimelineInfo } from "../engine/api";
import type { Engine } from "../engine/engine";
import type { Handwork } from "./handwork";
import { afterChange, afterRedo, afterUndo, type History, noHistory } from "./history";
import {
  branch,
  closeTimeline,
  eventOf,
  type Filter,
  generationOf,
  makeRun,
  noFilter,
  type Refused,
  type Run,
  type Source,
} from "./run";

/** What undo brings back: the actions, and the event that was in view. */
interface Moment {
  handwork: Handwork | undefined;
  position: number | undefined;
}

export interface ReplayState {
  run: Run | null;
  /** It leads the run's while the engine searches. */
  filter: Filter;
  history: History<Moment>;
  refused: Refused | null;
  /** How many later actions the last one took the place of. */
  replaced: number;
  failure: string;
}

/** Whoever keeps the position and the handwork, and draws the state. */
export interface Host {
  position(): number | undefined;
  onPosition(position: number | undefined): void;
  onHandwork(handwork: Handwork | undefined): void;
  onState(state: ReplayState): void;
}

/** Keeps a run in step with its text, its filter and the user's actions, and owns the run's handles. */
export class Replayer {
  state: ReplayState = { run: null, filter: noFilter, history: noHistory, refused: null, replaced: 0, failure: "" };
  /** Changes run one after another, so that quick clicks build on each other. */
  private queue: Promise<void> = Promise.resolve();
  private source: Source | null = null;
  private handwork: Handwork | undefined;

  constructor(
    private readonly engine: Engine,
    private readonly host: Host,
  ) {}

  /** Replays a source. The actions stay, and are judged again. */
  open(source: Source) {
    const unrelated = !this.handwork && source.text !== this.source?.text;
    if (unrelated) this.update({ history: noHistory });
    this.source = source;
    this.enqueue(() => this.refresh());
  }

  /** Takes the host's handwork, as from a link. */
  load(handwork: Handwork | undefined) {
    if (JSON.stringify(handwork) === JSON.stringify(this.handwork)) return;
    this.handwork = handwork;
    this.update({ history: noHistory, replaced: 0 });
    this.enqueue(() => this.refresh());
  }

  setFilter(change: Partial<Filter>): Promise<void> {
    this.update({ filter: { ...this.state.filter, ...change } });
    this.enqueue(() => this.refresh());
    return this.queue;
  }

  /** Goes on from the event in view. Actions that came after it give way. */
  act(action: Action) {
    this.change(async (run, present) => {
      const at = eventOf(run, present.position);
      const kept = run.starts.filter((start) => start <= at).length;
      const made = run.handwork?.actions ?? [];
      const handwork = { at: Math.min(at, (run.starts[0] ?? Infinity) - 1), actions: [...made.slice(0, kept), action] };
      const { timeline, refused } = await branch(this.engine, run.base, handwork);
      if (timeline !== run.base) closeTimeline(this.engine, timeline);
      if (refused) return this.update({ refused });
      await this.show({ handwork, position: undefined }, afterChange(this.state.history, present));
      this.update({ replaced: made.length - kept });
    });
  }

  /** Takes back the last change. Actions that came with a link have no history, and go one by one. */
  undo() {
    this.change(async (run, present) => {
      const { history } = this.state;
      const earlier = history.past.at(-1) ?? withoutLastAction(run);
      if (earlier) await this.show(earlier, afterUndo(history, present));
    });
  }

  redo() {
    this.change(async (_run, present) => {
      const { history } = this.state;
      const later = history.future.at(-1);
      if (later) await this.show(later, afterRedo(history, present));
    });
  }

  reset() {
    this.change(async ({ handwork }, present) => {
      if (!handwork) return;
      await this.show({ handwork: undefined, position: handwork.at }, afterChange(this.state.history, present));
    });
  }

  /** Ends the notes on the last action, once the user looks elsewhere. */
  dismissNotes() {
    if (this.state.refused || this.state.replaced) this.update({ refused: null, replaced: 0 });
  }

  /** A call on a timeline that has since been replaced is expected to fail. */
  readonly failedOn = (timeline: TimelineInfo, error: unknown) => {
    if (timeline === this.state.run?.timeline) this.fail(error);
  };

  dispose() {
    this.source = null;
    this.enqueue(async () => this.commit(null));
  }

  private async show({ handwork, position }: Moment, history: History<Moment>) {
    this.handwork = handwork;
    // A search would hide what was just made.
    this.update({ filter: { ...noFilter, follow: this.state.filter.follow } });
    await this.refresh();
    this.update({ history, replaced: 0 });
    this.host.onHandwork(this.handwork);
    this.host.onPosition(position);
  }

  private async refresh() {
    const { source, handwork } = this;
    const { run, filter } = this.state;
    const upToDate = run?.source === source && run.handwork === handwork && run.filter === filter;
    if (source && !upToDate) this.commit(await makeRun(this.engine, { source, handwork, filter }, run));
  }

  private change(make: (run: Run, present: Moment) => Promise<void>) {
    this.enqueue(async () => {
      const { run } = this.state;
      if (run) await make(run, { handwork: run.handwork, position: this.host.position() });
    });
  }

  private enqueue(job: () => Promise<void>) {
    this.queue = this.queue.then(job).catch((error: unknown) => this.fail(error));
  }

  private commit(run: Run | null) {
    const old = this.state.run;
    this.update({ run, refused: run?.refused ?? null, failure: "" });
    // A restarted engine has forgotten the old handles, and may have given their numbers to others.
    if (old?.generation !== generationOf(this.engine)) return;
    for (const timeline of new Set([old.base, old.timeline])) {
      if (timeline !== run?.base && timeline !== run?.timeline) closeTimeline(this.engine, timeline);
    }
  }

  private fail(error: unknown) {
    this.update({ failure: error instanceof Error ? error.message : String(error) });
  }

  private update(part: Partial<ReplayState>) {
    this.state = { ...this.state, ...part };
    this.host.onState(this.state);
  }
}

function withoutLastAction({ handwork, starts }: Run): Moment | undefined {
  if (!handwork) return undefined;
  if (starts.length <= 1) return { handwork: undefined, position: handwork.at };
  return { handwork: { ...handwork, actions: handwork.actions.slice(0, starts.length - 1) }, position: undefined };
}
