import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Engine } from "../engine/engine";
import { Replayer, type ReplayState, type Source } from "./replayer";

/** A text whose replay kills the engine must not restart it for ever. */
const mostReopenings = 2;

/** Keeps a replay of the source open, also across restarts of the engine. */
export function useReplay(engine: Engine, source: Source) {
  const [state, setState] = useState<ReplayState>({ run: null, refused: null, failure: "" });
  const replayer = useMemo(() => new Replayer(engine, setState), [engine]);
  const reopenings = useRef(0);
  const reopen = () => replayer.open(source);

  useEffect(() => {
    reopenings.current = 0;
    reopen();
    return engine.subscribe((status) => {
      if (status.state === "ready" && status.fault && reopenings.current++ < mostReopenings) reopen();
    });
  }, [replayer, source.text, JSON.stringify(source.options)]);
  useEffect(() => () => replayer.dispose(), [replayer]);

  return { ...state, replayer, reopen };
}
