import type { EngineFault, Fault } from "./fault";
import { Instance } from "./instance";

/** The first message brings the engine, and has no reply. */
export type Request = { module: WebAssembly.Module } | { operation: string; args: object };

/** The answer travels as text, which is quicker to parse than its value is to clone. */
export type Reply = { answer: string } | { fault: Fault };

let instance: Instance;

function reply(operation: string, args: object): Reply {
  try {
    return { answer: instance.call(operation, args) };
  } catch (error) {
    return { fault: (error as EngineFault).fault ?? { kind: "panic", detail: String(error) } };
  }
}

self.onmessage = ({ data }: MessageEvent<Request>) => {
  if ("module" in data) instance = new Instance(data.module);
  else self.postMessage(reply(data.operation, data.args));
};
