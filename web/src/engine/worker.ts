import type { EngineFault, Fault } from "./fault";
import { Instance } from "./instance";
import { compileStream } from "./source/unpack";

/** The first message brings the engine, and has no reply, or says where to fetch it. */
export type Request = { module: WebAssembly.Module } | { url: string } | { operation: string; args: object };

export type Loaded = { module: WebAssembly.Module } | { failure: string };

/** The answer travels as text, which is quicker to parse than its value is to clone. */
export type Reply = { answer: string } | { fault: Fault };

let instance: Instance;

async function load(url: string): Promise<Loaded> {
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${url} answered HTTP ${response.status}`);
    const module = await compileStream(response.body);
    instance = new Instance(module);
    // Browsers compile each function when it first runs, and the page is still being drawn.
    instance.call("checkBrief", JSON.parse(instance.call("skeleton", { type: "AgentCard" })));
    return { module };
  } catch (error) {
    return { failure: (error as Error).message };
  }
}

function reply(operation: string, args: object): Reply {
  try {
    return { answer: instance.call(operation, args) };
  } catch (error) {
    return { fault: (error as EngineFault).fault ?? { kind: "panic", detail: String(error) } };
  }
}

self.onmessage = ({ data }: MessageEvent<Request>) => {
  if ("url" in data) load(data.url).then((loaded) => self.postMessage(loaded));
  else if ("module" in data) instance ??= new Instance(data.module);
  else self.postMessage(reply(data.operation, data.args));
};
