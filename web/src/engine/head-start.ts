// The first script of a page of the site. Each step of a load on the page's own thread would wait for
// the page to be drawn, so this hands all of them to a worker before the page's script has arrived.

import { wasmPath } from "build:engine-paths";
import { spawnWorker, workerFailure } from "./spawn";
import type { Loaded, Request } from "./worker";

declare global {
  var a2aHeadStart: { worker: Worker; module: Promise<WebAssembly.Module> } | undefined;
}

// On file:// and in a sandboxed frame a page has no origin, and can load only classic scripts.
if (self.origin !== "null") {
  const worker = spawnWorker();
  worker.postMessage({ url: new URL(wasmPath, document.baseURI).href } satisfies Request);
  const module = new Promise<WebAssembly.Module>((resolve, reject) => {
    worker.onerror = (event) => reject(new Error(workerFailure(event)));
    worker.onmessage = ({ data }: MessageEvent<Loaded>) =>
      "module" in data ? resolve(data.module) : reject(new Error(data.failure));
  });
  // startEngine reports the failure, but may come to it later.
  module.catch(() => {});
  self.a2aHeadStart = { worker, module };
}
