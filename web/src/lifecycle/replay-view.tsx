import type { ComponentChildren } from "preact";
import type { Frame } from "../engine/api";
import { type Cursor, cursorOf } from "./cursor";
import { STRINGS } from "./strings";
import type { Replay } from "./use-replay";
import { type OpenReplay, useTimeline } from "./use-timeline";

/** What every part of a view draws from: a replay, and the one event that they all show. */
export interface ViewProps {
  replay: OpenReplay;
  cursor: Cursor;
  frame: Frame;
}

interface Props {
  replay: Replay;
  class: string;
  label: string;
  children(view: ViewProps): ComponentChildren;
}

/** Draws a layout once the replay is open, and otherwise says why it is not. It fills its container. */
export function ReplayView({ replay, class: classes, label, children }: Props) {
  const { run, failure, lang, reopen } = replay;
  const t = STRINGS[lang];
  return (
    // biome-ignore lint/a11y/useSemanticElements: not a landmark, since a docs page can hold many of these
    <div
      class={`replay ${classes}`}
      style={{ "--digits": String(run?.timeline.length).length }}
      role="group"
      aria-label={label}
    >
      {failure ? (
        <div class="lc-empty" role="alert">
          <strong>{t.failed}</strong>
          <span>{failure}</span>
          <button type="button" class="button" onClick={reopen}>
            {t.retry}
          </button>
        </div>
      ) : run ? (
        <AtCursor key={run.generation} replay={{ ...replay, run }} draw={children} />
      ) : (
        <p class="lc-empty">{t.loading}</p>
      )}
    </div>
  );
}

function AtCursor({ replay, draw }: { replay: OpenReplay; draw: Props["children"] }) {
  const cursor = cursorOf(replay);
  const frame = useTimeline(replay, "seek", { at: cursor.at, follow: replay.run.selection.follow });
  return frame ? draw({ replay, cursor, frame }) : null;
}
