import { readAnswer } from "./answer";
import type { Args, Operation, Result } from "./engine";
import { Instance } from "./instance";

export interface Caller {
  <K extends Operation>(operation: K, args: Args<K>): Result<K>;
  /** Grows each time the engine dies, and forgets its timelines. */
  generation: number;
}

/** Calls the engine on the caller's own thread. After a fault, a new engine takes the next call. */
export async function directCaller(module: WebAssembly.Module): Promise<Caller> {
  let instance: Instance | undefined = await Instance.start(module);

  async function restart() {
    const started = await Instance.start(module);
    instance ??= started;
  }

  function answer(operation: string, args: object): string {
    instance ??= Instance.startNow(module);
    try {
      return instance.call(operation, args);
    } catch (error) {
      instance = undefined;
      call.generation++;
      // If this fails, the next call tries again and says why.
      restart().catch(() => {});
      throw error;
    }
  }

  const call = <K extends Operation>(operation: K, args: Args<K>) => readAnswer<Result<K>>(answer(operation, args));
  call.generation = 0;
  return call;
}
