import type { Operations } from "./api";

export type Operation = keyof Operations;
export type Args<K extends Operation> = Operations[K]["args"];
export type Result<K extends Operation> = Operations[K]["result"];

export type EngineStatus =
  /** `progress` is the share of the download that has arrived, from 0 to 1, once that is known. */
  | { state: "loading"; progress?: number }
  /** `generation` grows with each restart; `fault` is what caused the latest. */
  | { state: "ready"; generation: number; fault?: { kind: "panic" | "hang" | "memory"; detail: string } }
  | { state: "failed"; reason: string };

/** The engine in its worker. Calls made while it loads wait for it. */
export interface Engine {
  /** Rejects on wrong arguments, on a failed load, and if the engine dies on this call. */
  call<K extends Operation>(operation: K, args: Args<K>): Promise<Result<K>>;
  /** Like `call`, but a newer call on the same lane makes this one resolve to undefined. */
  latest<K extends Operation>(lane: string, operation: K, args: Args<K>): Promise<Result<K> | undefined>;
  readonly status: EngineStatus;
  /** Loads the engine again if that has failed. */
  retry(): void;
  /** Returns the function that unsubscribes. */
  subscribe(listener: (status: EngineStatus) => void): () => void;
}
