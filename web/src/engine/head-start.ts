// The first script of a page. A worker starts only while the page's thread is idle, as it is until the
// page's script has arrived. That script then names the engine's file, so the two never share the network.

import { spawnWorker } from "./spawn";

declare global {
  var a2aSpawnWorker: () => Worker;
}

const started = [spawnWorker()];
// Nobody would see this error. The next worker meets it too, and is watched.
started[0].onerror = () => started.pop();

self.a2aSpawnWorker = () => started.pop() ?? spawnWorker();
