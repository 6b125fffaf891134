import { useEffect, useState } from "preact/hooks";
import type { Args, Operation, Result } from "../engine/engine";
import { engine } from "./engine";
import { notifyFailure } from "./notices";

let lanes = 0;

/** The engine's newest answer; undefined until the first. The previous one stays while the next is awaited. */
export function useAnswer<K extends Operation>(operation: K, args: Args<K>): Result<K> | undefined {
  const [lane] = useState(() => `answer-${lanes++}`);
  const [answer, setAnswer] = useState<Result<K>>();
  useEffect(() => {
    engine.latest(lane, operation, args).then((result) => result !== undefined && setAnswer(result), notifyFailure);
  }, Object.values(args));
  return answer;
}
