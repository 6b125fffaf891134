import type { Args, Operation } from "../engine/engine";
import { useLatest } from "../ui/use-latest";
import { engine } from "./engine";
import { notifyFailure } from "./notices";

/** The newest answer of the page's engine. A failure becomes a notice. */
export function useAnswer<K extends Operation>(operation: K, args: Args<K>) {
  return useLatest(engine, operation, args, notifyFailure);
}
