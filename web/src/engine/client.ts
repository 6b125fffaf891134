import { findEngine } from "build:engine-source";
import type { Engine } from "./engine";
import { spawnWorker } from "./spawn";
import { Supervisor } from "./supervisor";

/** Starts loading an engine in a worker of its own. Share the result: each call downloads and starts another. */
export function startEngine(): Engine {
  return new Supervisor(findEngine, HEAD_START ? self.a2aSpawnWorker : spawnWorker);
}
