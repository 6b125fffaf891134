import type { Lang, Options, Span } from "../engine/api";
import type { Engine } from "../engine/engine";
import { Debugger } from "./debugger";
import { STRINGS } from "./strings";
import { useReplay } from "./use-replay";

export interface LifecycleProps {
  engine: Engine;
  lang: Lang;
  /** The task or stream to replay. */
  text: string;
  options: Options;
  /** What "Send the message" sends. */
  message: string;
  /** The event in view; undefined for the last. */
  position: number | undefined;
  onPosition(position: number): void;
  /** The place in `text` of the event that the user went to. */
  onHighlight(span: Span | null): void;
}

/** Replays a text as a timeline to scrub through and to branch from. It fills its container. */
export function Lifecycle(props: LifecycleProps) {
  const { engine, lang, text, options } = props;
  const { run, refused, failure, replayer, reopen } = useReplay(engine, { text, options: { ...options, lang } });
  const t = STRINGS[lang];
  return (
    // biome-ignore lint/a11y/useSemanticElements: not a landmark, since a docs page can hold many of these
    <div class="lifecycle" role="group" aria-label={t.lifecycle}>
      {failure ? (
        <div class="lc-empty" role="alert">
          <strong>{t.failed}</strong>
          <span>{failure}</span>
          <button type="button" class="button" onClick={reopen}>
            {t.retry}
          </button>
        </div>
      ) : run ? (
        <Debugger key={run.generation} {...props} run={run} refused={refused} replayer={replayer} />
      ) : (
        <p class="lc-empty">{t.loading}</p>
      )}
    </div>
  );
}
