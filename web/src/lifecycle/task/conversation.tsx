import type { Lang, Turn } from "../../engine/api";
import type { ViewProps } from "../replay-view";
import { STRINGS } from "../strings";
import { formatGap } from "../units";
import { Part } from "./part";
import { useReveal } from "./use-reveal";

/** Who said what, up to the event in view. */
export function Conversation({ replay, frame }: ViewProps) {
  const { lang } = replay;
  const t = STRINGS[lang];
  const turns = frame.conversation;
  const newest = Math.max(...turns.map(({ event }) => event));
  const content = useReveal(".newest", frame);
  if (turns.length === 0) return <p class="lc-empty">{t.silent}</p>;

  return (
    <div ref={content} class="lc-conversation">
      {frame.turnsOmitted > 0 && <p class="lc-aside">{t.earlierTurns(frame.turnsOmitted)}</p>}
      {turns.map((turn, index) => (
        <div
          key={frame.turnsOmitted + index}
          class={`lc-turn ${turn.speaker} ${turn.event === newest ? "newest" : ""}`}
        >
          <Byline lang={lang} turn={turn} onGoTo={replay.reveal} />
          <div class="lc-bubble">
            {turn.parts.map((part, place) => (
              <Part key={place} lang={lang} part={part} />
            ))}
            {turn.partsOmitted > 0 && <p class="muted">{t.otherParts(turn.partsOmitted)}</p>}
          </div>
        </div>
      ))}
    </div>
  );
}

function Byline({ lang, turn, onGoTo }: { lang: Lang; turn: Turn; onGoTo(index: number): void }) {
  const t = STRINGS[lang];
  return (
    <div class="lc-byline">
      <strong>{t.speakers[turn.speaker]}</strong>
      {turn.speaker === "artifact" && (
        <>
          <span class="lc-name">{turn.name}</span>
          {turn.chunks > 1 && <span class="chip">{t.chunks(turn.chunks)}</span>}
          {turn.complete && <span class="chip ok">{t.complete}</span>}
        </>
      )}
      <button type="button" title={t.showEvent(turn.event + 1)} onClick={() => onGoTo(turn.event)}>
        #{turn.event + 1}
      </button>
      {turn.gapMs !== null && <span>{formatGap(turn.gapMs)}</span>}
    </div>
  );
}
