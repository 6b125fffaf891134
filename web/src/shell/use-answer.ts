import type { Args, Operation } from "../engine/engine";
import { useLatest } from "../ui/use-latest";
import { engine, engineWorks } from "./engine";
import { notifyFailure } from "./notices";

/** The newest answer of the page's engine. A failure becomes a notice, but a failed load shows with the verdict. */
export function useAnswer<K extends Operation>(operation: K, args: Args<K>) {
  const onFailure = (error: Error) => engineWorks.peek() && notifyFailure(error);
  return useLatest(engine, operation, args, onFailure, [engineWorks.value]);
}
