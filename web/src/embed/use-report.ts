import { useLayoutEffect, useState } from "preact/hooks";
import type { Options, Report } from "../engine/api";
import type { Engine } from "../engine/engine";

/** Lanes are the engine's, which all examples of a page share, so Preact's `useId` would collide. */
let lanes = 0;

interface Outcome {
  /** The text that was checked. It lags behind the editor's, so that nothing flickers meanwhile. */
  text: string;
  report?: Report;
  failure?: string;
}

/** The newest report on a text, or why there is none. Undefined until the first. */
export function useReport(engine: Engine, text: string, options: Options) {
  const [lane] = useState(() => `example-${lanes++}`);
  const [outcome, setOutcome] = useState<Outcome>();

  function check() {
    engine.latest(lane, "check", { ...options, text }).then(
      (report) => report && setOutcome({ text, report }),
      (error) => setOutcome({ text, failure: error.message }),
    );
  }

  function restart() {
    setOutcome(undefined);
    check();
  }

  useLayoutEffect(check, [text, JSON.stringify(options)]);
  // When one example loads the engine again, all that had failed are checked again.
  useLayoutEffect(() => engine.subscribe(({ state }) => state === "loading" && outcome?.failure && restart()));

  const retry = () => (engine.status.state === "failed" ? engine.retry() : restart());
  return { outcome, retry };
}
