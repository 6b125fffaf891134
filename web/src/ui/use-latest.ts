import { useLayoutEffect, useState } from "preact/hooks";
import type { Args, Engine, Operation, Result } from "../engine/engine";

/** Lanes are the engine's, which all embeds of a page share, so Preact's `useId` would collide. */
let lanes = 0;

/** The engine's newest answer; undefined until the first. The previous one stays meanwhile, so nothing flickers. */
export function useLatest<K extends Operation>(
  engine: Engine,
  operation: K,
  args: Args<K>,
  onFailure: (error: Error) => void,
  /** Further values whose change makes it ask again. */
  triggers: unknown[] = [],
): Result<K> | undefined {
  const [lane] = useState(() => `view-${lanes++}`);
  const [answer, setAnswer] = useState<Result<K>>();
  useLayoutEffect(() => {
    engine.latest(lane, operation, args).then((result) => result !== undefined && setAnswer(result), onFailure);
  }, [...Object.values(args), ...triggers]);
  return answer;
}
