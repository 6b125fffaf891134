import { compileEngine, type Source } from "./compile";
import type { EngineFault, Fault } from "./fault";
import { Instance } from "./instance";

/** The first message says where the engine is or, after a restart, brings it compiled and has no reply. */
export type Request = { source: Source } | { module: WebAssembly.Module } | { operation: string; args: object };

export type LoadReply = { progress: number } | { module: WebAssembly.Module } | { failure: string };

/** The answer travels as text, which is quicker to parse than its value is to clone. */
export type CallReply = { answer: string } | { fault: Fault };

let instance: Instance;

const reply = (message: LoadReply | CallReply) => self.postMessage(message);

async function load(source: Source): Promise<void> {
  try {
    const module = await compileEngine(source, (progress) => reply({ progress }));
    // The page sends its first call while the engine starts.
    reply({ module });
    instance = Instance.startNow(module);
  } catch (error) {
    reply({ failure: (error as Error).message });
  }
}

function call(operation: string, args: object): CallReply {
  try {
    return { answer: instance.call(operation, args) };
  } catch (error) {
    return { fault: (error as EngineFault).fault ?? { kind: "panic", detail: String(error) } };
  }
}

self.onmessage = ({ data }: MessageEvent<Request>) => {
  if ("source" in data) load(data.source);
  else if ("module" in data) instance = Instance.startNow(data.module);
  else reply(call(data.operation, data.args));
};
