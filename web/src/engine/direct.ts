import { readAnswer } from "./answer";
import type { Args, Operation, Result } from "./engine";
import { Instance } from "./instance";

export interface Caller {
  <K extends Operation>(operation: K, args: Args<K>): Result<K>;
  /** Grows each time the engine dies, and forgets its timelines. */
  generation: number;
}

/** Calls the engine on the caller's own thread. After a fault, the next call starts a new engine. */
export function directCaller(module: WebAssembly.Module): Caller {
  let instance: Instance | undefined = new Instance(module);

  function answer(operation: string, args: object): string {
    instance ??= new Instance(module);
    try {
      return instance.call(operation, args);
    } catch (error) {
      instance = undefined;
      call.generation++;
      throw error;
    }
  }

  const call = <K extends Operation>(operation: K, args: Args<K>) => readAnswer<Result<K>>(answer(operation, args));
  call.generation = 0;
  return call;
}
