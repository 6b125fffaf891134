import workerScript from "build:worker";

let address: string | undefined;

/** Only a classic worker made from a Blob starts on file:// and in a sandboxed frame, and is bound by the page's policy. */
export function spawnWorker(): Worker {
  address ??= URL.createObjectURL(new Blob([workerScript], { type: "text/javascript" }));
  return new Worker(address);
}
