import { compileEngine } from "build:engine-source";
import workerScript from "build:worker";
import type { Engine } from "./engine";
import { Supervisor } from "./supervisor";

/** Starts loading an engine in a worker of its own. Share the result: each call downloads and starts another. */
export function startEngine(): Engine {
  // A classic worker made from a Blob is the only kind that starts on file:// and in a sandboxed frame.
  const address = URL.createObjectURL(new Blob([workerScript], { type: "text/javascript" }));
  return new Supervisor(compileEngine(), () => new Worker(address));
}
