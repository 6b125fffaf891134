import { compileEngine } from "build:engine-source";
import type { Engine } from "./engine";
import { spawnWorker } from "./spawn";
import { Supervisor } from "./supervisor";

/** Starts loading an engine in a worker of its own. Share the result: each call downloads and starts another. */
export function startEngine(): Engine {
  const headStart = self.a2aHeadStart;
  self.a2aHeadStart = undefined;
  const started = headStart ? [headStart.worker] : [];
  return new Supervisor(headStart?.module ?? compileEngine(), () => started.pop() ?? spawnWorker());
}
