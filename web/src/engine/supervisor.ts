import { readAnswer } from "./answer";
import type { Source } from "./compile";
import type { Args, Engine, EngineStatus, Operation, Result } from "./engine";
import { EngineFault, type Fault } from "./fault";
import type { CallReply, LoadReply, Request } from "./worker";

interface Job {
  operation: Operation;
  args: object;
  lane: string | undefined;
  /** Called with nothing when a newer job on the lane makes this one stale. */
  resolve(result?: unknown): void;
  reject(error: unknown): void;
}

/** How long a call may take before it counts as a hang: many times what a slow phone needs. */
function patienceMs(args: object): number {
  const size = Object.values(args).reduce((sum, value) => sum + (value?.length ?? 0), 0);
  return 20_000 + size / 500;
}

/** Feeds a worker one call at a time, so that stale calls can be dropped, and replaces it when it dies. */
export class Supervisor implements Engine {
  status: EngineStatus = { state: "loading" };
  readonly #listeners = new Set<(status: EngineStatus) => void>();
  readonly #findEngine: () => Promise<Source>;
  readonly #spawn: () => Worker;
  #module: WebAssembly.Module | undefined;
  #worker: Worker | undefined;
  #waiting: Job[] = [];
  #running: Job | undefined;
  #watchdog: number | undefined;
  #generation = 0;

  constructor(findEngine: () => Promise<Source>, spawn: () => Worker) {
    this.#findEngine = findEngine;
    this.#spawn = spawn;
    this.#load();
  }

  call<K extends Operation>(operation: K, args: Args<K>): Promise<Result<K>> {
    return this.#enqueue(operation, args, undefined);
  }

  latest<K extends Operation>(lane: string, operation: K, args: Args<K>): Promise<Result<K> | undefined> {
    for (const job of [this.#running, ...this.#waiting]) if (job?.lane === lane) job.resolve();
    this.#waiting = this.#waiting.filter((job) => job.lane !== lane);
    return this.#enqueue(operation, args, lane);
  }

  retry(): void {
    if (this.status.state !== "failed") return;
    this.#announce({ state: "loading" });
    this.#load();
  }

  subscribe(listener: (status: EngineStatus) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  #enqueue(operation: Operation, args: object, lane: string | undefined): Promise<never> {
    return new Promise((resolve, reject) => {
      if (this.status.state === "failed") throw new Error(this.status.reason);
      this.#waiting.push({ operation, args, lane, resolve: resolve as Job["resolve"], reject });
      this.#advance();
    });
  }

  async #load(): Promise<void> {
    try {
      const worker = this.#startWorker();
      worker.postMessage({ source: await this.#findEngine() } satisfies Request);
    } catch (error) {
      this.#fail((error as Error).message);
    }
  }

  #startWorker(): Worker {
    this.#stop();
    this.#worker = this.#spawn();
    this.#worker.onmessage = ({ data }) => this.#receive(data);
    // A worker that was refused gives an error without a message.
    this.#worker.onerror = ({ message }) => this.#fail(message || "the page may not start a worker (worker-src blob:)");
    return this.#worker;
  }

  #receive(reply: LoadReply | CallReply): void {
    if ("progress" in reply) this.#showProgress(reply.progress);
    else if ("failure" in reply) this.#fail(reply.failure);
    else if ("module" in reply) {
      this.#module = reply.module;
      this.#becomeReady();
    } else this.#settle(reply);
  }

  /** In twentieths, since every announcement draws the page again. */
  #showProgress(exact: number): void {
    const progress = Math.floor(exact * 20) / 20;
    const isNews = this.status.state === "loading" && this.status.progress !== progress;
    if (isNews) this.#announce({ state: "loading", progress });
  }

  #becomeReady(fault?: Fault): void {
    this.#announce({ state: "ready", generation: this.#generation++, fault });
    this.#advance();
  }

  #stop(): void {
    clearTimeout(this.#watchdog);
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  #advance(): void {
    if (this.status.state !== "ready" || !this.#worker || this.#running) return;
    this.#running = this.#waiting.shift();
    if (!this.#running) return;
    const { operation, args } = this.#running;
    const patience = patienceMs(args);
    const detail = `no answer to ${operation} within ${Math.round(patience / 1000)} s`;
    this.#watchdog = setTimeout(() => this.#settle({ fault: { kind: "hang", detail } }), patience);
    this.#worker.postMessage({ operation, args } satisfies Request);
  }

  #settle(reply: CallReply): void {
    clearTimeout(this.#watchdog);
    const job = this.#running;
    this.#running = undefined;
    if ("fault" in reply) {
      job?.reject(new EngineFault(reply.fault));
      this.#startWorker().postMessage({ module: this.#module });
      this.#becomeReady(reply.fault);
      return;
    }
    this.#advance();
    try {
      job?.resolve(readAnswer(reply.answer));
    } catch (error) {
      job?.reject(error);
    }
  }

  #fail(reason: string): void {
    this.#stop();
    for (const job of [this.#running, ...this.#waiting.splice(0)]) job?.reject(new Error(reason));
    this.#running = undefined;
    this.#announce({ state: "failed", reason });
  }

  #announce(status: EngineStatus): void {
    this.status = status;
    for (const listener of this.#listeners) listener(status);
  }
}
