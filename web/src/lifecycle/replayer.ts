// Owns the engine's timeline handles for one lifecycle view: the replayed text, and the branch
// that the user's actions make of it.

import type { Action, Machine, Options, Refusal, TimelineInfo } from "../engine/api";
import type { Engine } from "../engine/engine";

export interface Source {
  text: string;
  options: Options;
}

export interface Fork {
  /** The last event shared with the text. */
  at: number;
  /** Each accepted action, with the index of the last event that it wrote. */
  steps: { action: Action; last: number }[];
  /** The event in view. Events made by hand have no position that the page could keep. */
  cursor: number;
}

export interface Run {
  source: Source;
  machine: Machine;
  /** The text holds no task, so a new one stands in. */
  standIn: boolean;
  base: TimelineInfo;
  /** `base`, or the branch made by `fork`. */
  timeline: TimelineInfo;
  fork: Fork | null;
  generation: number;
}

export interface Refused {
  action: Action;
  refusal: Refusal;
}

export interface ReplayState {
  run: Run | null;
  refused: Refused | null;
  failure: string;
}

type Change = Pick<ReplayState, "run" | "refused">;

export class Replayer {
  state: ReplayState = { run: null, refused: null, failure: "" };
  /** Changes run one after another, so that quick clicks build on each other. */
  private queue: Promise<void> = Promise.resolve();
  private wanted: Source | null = null;

  constructor(
    private readonly engine: Engine,
    private readonly onChange: (state: ReplayState) => void,
  ) {}

  /** Replays the source. Actions survive if the text is the same, and are judged again. */
  open(source: Source) {
    this.wanted = source;
    this.enqueue(async () => {
      if (this.wanted !== source) return;
      const old = this.state.run;
      const run = await this.replay(source);
      const fork = old?.source.text === source.text && old.standIn === run.standIn ? old.fork : null;
      this.commit(fork && fork.at < run.base.length ? await this.refork(run, fork) : { run, refused: null });
    });
  }

  /** Goes on from the event in view, which is `position` unless there is a fork. */
  act(action: Action, position: number) {
    this.change(async (run) => {
      const cursor = run.fork?.cursor ?? position;
      const at = Math.min(run.fork?.at ?? cursor, cursor);
      const made = run.fork?.steps ?? [];
      const steps = made.filter((_, index) => (made[index - 1]?.last ?? run.fork?.at ?? 0) < cursor);
      const { timeline, refusal } = await this.branch(run, at, [...steps.map((step) => step.action), action]);
      if (refusal) {
        this.close(timeline);
        return { run, refused: { action, refusal } };
      }
      const last = timeline.length - 1;
      const fork = { at, steps: [...steps, { action, last }], cursor: last };
      return { run: { ...run, timeline, fork }, refused: null };
    });
  }

  /** Takes back the latest `count` actions. */
  undo(count: number) {
    this.change(async (run) => {
      if (!run.fork) return { run, refused: null };
      return this.refork(run, { ...run.fork, steps: run.fork.steps.slice(0, -count), cursor: Infinity });
    });
  }

  /** Notes that the user went to another event, which ends a refusal's display. */
  move(cursor: number) {
    const { run } = this.state;
    this.update({ run: run?.fork ? { ...run, fork: { ...run.fork, cursor } } : run, refused: null });
  }

  /** A call on a timeline that has since been replaced is expected to fail. */
  readonly failedOn = (timeline: TimelineInfo, error: unknown) => {
    if (timeline === this.state.run?.timeline) this.fail(error);
  };

  dispose() {
    this.wanted = null;
    this.enqueue(async () => this.commit({ run: null, refused: null }));
  }

  private async replay(source: Source): Promise<Run> {
    const { profile, lang } = source.options;
    const machine = await this.engine.call("machine", { profile, lang });
    let base = await this.engine.call("replay", { text: source.text, ...source.options });
    // An agent's direct reply or error is worth showing, though it opens no task.
    const [last] = await this.engine.call("events", { handle: base.handle, from: base.length - 1, to: base.length });
    const standIn = base.tasks.length === 0 && last?.sender !== "agent";
    if (standIn) {
      this.close(base);
      const { text } = await this.engine.call("skeleton", { type: "Task" });
      const { as: _type, protocol: _version, ...options } = source.options;
      base = await this.engine.call("replay", { text, ...options });
    }
    return { source, machine, standIn, base, timeline: base, fork: null, generation: this.generation };
  }

  /** Applies a fork's actions anew, up to the first one that is now refused. */
  private async refork(run: Run, fork: Fork): Promise<Change> {
    const actions = fork.steps.map((step) => step.action);
    const { timeline, refusal } = await this.branch(run, fork.at, actions);
    const steps = fork.steps.filter((step) => step.last < timeline.length);
    const action = actions[steps.length];
    const refused = refusal && action ? { action, refusal } : null;
    if (steps.length === 0) {
      this.close(timeline);
      return { run: { ...run, timeline: run.base, fork: null }, refused };
    }
    const cursor = Math.min(fork.cursor, timeline.length - 1);
    return { run: { ...run, timeline, fork: { at: fork.at, steps, cursor } }, refused };
  }

  private branch(run: Run, at: number, actions: Action[]) {
    return this.engine.call("branch", { handle: run.base.handle, at, actions });
  }

  private get generation() {
    const { status } = this.engine;
    return status.state === "ready" ? status.generation : -1;
  }

  private change(make: (run: Run) => Promise<Change>) {
    this.enqueue(async () => {
      if (this.state.run) this.commit(await make(this.state.run));
    });
  }

  private enqueue(job: () => Promise<void>) {
    this.queue = this.queue.then(job).catch((error: unknown) => this.fail(error));
  }

  private commit(change: Change) {
    const old = this.state.run;
    this.update({ ...change, failure: "" });
    // A restarted engine has forgotten the old handles, and may have given their numbers to others.
    if (old?.generation !== this.generation) return;
    for (const timeline of new Set([old.base, old.timeline])) {
      if (timeline !== change.run?.base && timeline !== change.run?.timeline) this.close(timeline);
    }
  }

  private close({ handle }: TimelineInfo) {
    // Closing fails only if the engine died, which frees the timeline too.
    this.engine.call("close", { handle }).catch(() => {});
  }

  private fail(error: unknown) {
    this.update({ failure: error instanceof Error ? error.message : String(error) });
  }

  private update(part: Partial<ReplayState>) {
    this.state = { ...this.state, ...part };
    this.onChange(this.state);
  }
}
