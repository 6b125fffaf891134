import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Lang, Options, Span } from "../engine/api";
import type { Engine } from "../engine/engine";
import type { Handwork } from "./handwork";
import { Replayer } from "./replayer";
import { noFilter } from "./run";
import { useUnsent } from "./task/use-unsent";

export interface ReplayProps {
  engine: Engine;
  lang: Lang;
  /** The task, stream or capture to replay. */
  text: string;
  options: Options;
  /** What "Send the message" sends. */
  message: string;
  /** The event in view; undefined for the last, however many more arrive. */
  position: number | undefined;
  onPosition(position: number | undefined): void;
  handwork?: Handwork | undefined;
  onHandwork?(handwork: Handwork | undefined): void;
  /** The place in `text` of the event that the user went to. */
  onHighlight(span: Span | null): void;
}

export type Replay = ReturnType<typeof useReplay>;

/** A text whose replay kills the engine must not restart it for ever. */
const mostReopenings = 2;

/** Keeps a replay of a text open, also across restarts of the engine. Any number of views can draw it. */
export function useReplay(props: ReplayProps) {
  const { engine, lang, text, handwork } = props;
  const options = { ...props.options, lang };
  const [, redraw] = useState({});
  /** Counts the user's moves, also those that end where they began. */
  const [moveCount, setMoveCount] = useState(0);
  // Keys can repeat faster than the host hands the position back.
  const latest = useRef(props);
  latest.current = props;
  /** Only a move by the user scrolls the text, which an edit or a jump to a problem must not. */
  const wantsHighlight = useRef(props.position !== undefined);

  function setPosition(position: number | undefined) {
    latest.current = { ...latest.current, position };
    latest.current.onPosition(position);
  }

  const position = () => latest.current.position;
  const replayer = useMemo(() => {
    const onHandwork = (made: Handwork | undefined) => latest.current.onHandwork?.(made);
    return new Replayer(engine, { position, onPosition: setPosition, onHandwork, onState: redraw });
  }, [engine]);
  const reopen = () => replayer.open({ text, options });

  useLayoutEffect(() => replayer.load(handwork), [replayer, handwork]);
  useLayoutEffect(() => {
    let reopenings = 0;
    reopen();
    return engine.subscribe((status) => {
      if (status.state !== "ready" || !status.fault) return;
      reopenings++;
      if (reopenings <= mostReopenings) reopen();
    });
  }, [replayer, text, ...Object.entries(options).flat()]);
  useEffect(() => () => replayer.dispose(), [replayer]);

  function goTo(event: number | undefined) {
    wantsHighlight.current = true;
    replayer.dismissNotes();
    setPosition(event);
    setMoveCount((count) => count + 1);
  }

  /** Goes to an event even if the filter hides it. The search gives way first, and then the followed task. */
  async function reveal(event: number) {
    const isHidden = () => !replayer.state.run?.selection.events.includes(event);
    if (isHidden()) await replayer.setFilter({ search: "", problemsOnly: false });
    if (isHidden()) await replayer.setFilter(noFilter);
    goTo(event);
  }

  /** Goes to a problem's event, and leaves the text to whoever shows the problem. */
  async function goToProblem(event: number) {
    await reveal(event);
    wantsHighlight.current = false;
    props.onHighlight(null);
  }

  const { message, onHighlight } = props;
  const unsent = useUnsent();
  const moves = { position, moveCount, goTo, reveal, goToProblem, wantsHighlight, onHighlight };
  return { ...replayer.state, ...moves, engine, lang, message, unsent, replayer, reopen };
}
