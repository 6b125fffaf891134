// The build joins this file with api.ts into a2a.d.ts, so it may import nothing else.
import type {
  Comparison,
  FixResult,
  Frame,
  Options,
  Report,
  StepResult,
  TimelineEvent,
  TimelineInfo,
} from "../engine/api";

/** A replayed paste. It is held in the engine's memory until `close`. */
export interface Replay {
  /** The number of events. */
  readonly length: number;
  readonly tasks: TimelineInfo["tasks"];
  /** The events from `from` up to, but without, `to`; all of them by default. */
  events(from?: number, to?: number): TimelineEvent[];
  /** The 1.0 Task as a client holds it after that event; null before any task. Large integers are BigInts. */
  taskAt(event: number): Record<string, unknown> | null;
  /** What the page shows for that event: changes, conversation, allowed steps and problems. */
  frameAt(event: number): Frame;
  close(): void;
}

/** Every method is synchronous, and throws on wrong options. Faults in a text are findings, not exceptions. */
export interface A2A {
  /** The report of `a2a-playground check --format json`. */
  check(text: string, options?: Options): Report;
  /**
   * Moves the task, a JSON text, through the states, and stops at the first that is refused.
   * In the result's `task`, an integer that a number would round is a BigInt; its `text` is the JSON to keep.
   */
  step(task: string, states: string[], options?: Omit<Options, "task">): StepResult;
  /** Applies the safe fixes; with `upgrade`, also turns 0.3 into 1.0. */
  fix(text: string, options?: Options & { upgrade?: boolean; keepInterfaces?: boolean }): FixResult;
  /** Says which changes from one Agent Card to the next break its clients. */
  diff(oldCard: string, newCard: string, options?: Pick<Options, "lang">): Comparison;
  replay(text: string, options?: Options): Replay;
}
