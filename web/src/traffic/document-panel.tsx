import { useMemo } from "preact/hooks";
import type { DocumentView, Fix, Lang, PlacedFinding } from "../engine/api";
import type { ViewProps } from "../lifecycle/replay-view";
import { STRINGS as LIFECYCLE_STRINGS } from "../lifecycle/strings";
import { useReveal } from "../lifecycle/task/use-reveal";
import { useTimeline } from "../lifecycle/use-timeline";
import type { Target } from "../problems/place";
import type { ProblemActions } from "../problems/problem";
import { ProblemList } from "../problems/problem-list";
import { CopyButton } from "../ui/copy-button";
import { AnnotatedText } from "./annotated-text";
import { Exchange } from "./exchange";
import { STRINGS } from "./strings";

interface Props extends ViewProps {
  actions: ProblemActions;
  onShowText: ProblemActions["onJump"];
  onResend: ((exchange: number) => void) | undefined;
}

/** The chosen event as it was sent: its headers, and its body with each finding under its line. */
export function DocumentPanel(props: Props) {
  const { replay, cursor, onShowText, onResend } = props;
  const { engine, lang, run } = replay;
  const t = STRINGS[lang];
  const document = useTimeline(replay, "document", { at: cursor.at });
  const content = useReveal(".problem", document?.event.index);
  const shownTimeline = useMemo(() => run.timeline, [document]);
  if (!document) return null;

  const { event, exchange } = document;
  const whole = async () => (await engine.call("body", { handle: run.timeline.handle, at: event.index })).text;
  // A finding that is in view already has only the text left to go to.
  const onJump = (place: Target) => {
    if (event.byHand) return;
    const isOwn = document.findings.some(({ finding }) => finding.from === place.from);
    if (isOwn) onShowText(place);
    else props.actions.onJump(place);
  };
  // The previous answer stays on screen for a moment, and its fixes were made for the previous text.
  const onFix = (fix: Fix) => shownTimeline === run.timeline && props.actions.onFix?.(fix);
  const notesOf = (placed: PlacedFinding[]) => (
    <ProblemList
      {...props.actions}
      onJump={onJump}
      onFix={onFix}
      findings={placed.map(({ finding }) => finding)}
      omitted={0}
    />
  );
  return (
    <div ref={content} class="traffic-document">
      <div class="lc-panel-bar">
        <Heading lang={lang} document={document} />
        {onResend && exchange && event.sender === "client" && (
          <button type="button" class="button quiet small" onClick={() => onResend(exchange.number)}>
            {t.resend}
          </button>
        )}
        {!event.byHand && (
          <button type="button" class="button quiet small" onClick={() => onShowText({ ...event, input: "text" })}>
            {t.showInText}
          </button>
        )}
        <CopyButton lang={lang} label={t.copyDocument} text={whole} class="quiet small square" />
      </div>
      {exchange && <Exchange lang={lang} exchange={exchange} />}
      {notesOf(document.findings.filter(({ line }) => line === 0))}
      {document.text ? <AnnotatedText document={document} notesOf={notesOf} /> : <p class="lc-aside">{t.noBody}</p>}
      {document.abridged && <p class="lc-aside">{LIFECYCLE_STRINGS[lang].abridged}</p>}
    </div>
  );
}

function Heading({ lang, document: { event } }: { lang: Lang; document: DocumentView }) {
  const { notApplied, repeated, byHand } = LIFECYCLE_STRINGS[lang];
  return (
    <div class="traffic-heading">
      <span class="muted">#{event.index + 1}</span>
      <strong title={event.title}>{event.title}</strong>
      <span class="muted">{STRINGS[lang].sentBy[event.sender]}</span>
      {!event.accepted && <span class="chip error">{notApplied}</span>}
      {event.repeated && <span class="chip">{repeated}</span>}
      {event.byHand && <span class="chip">{byHand}</span>}
    </div>
  );
}
