import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Finding, Fix, Lang } from "../engine/api";
import { Icon } from "../ui/icon";
import { fixesOf, type Group } from "./groups";
import { type EventOf, PlaceName, type Target } from "./place";
import { STRINGS } from "./strings";

export interface ProblemActions {
  lang: Lang;
  onJump(place: Target): void;
  /** Without it, no fixes are shown. */
  onFix?: ((fix: Fix) => void) | undefined;
  /** Without it, a problem does not open. */
  explain?: ((finding: Finding) => ComponentChildren) | undefined;
  /** With it, a problem names its event and task. */
  eventOf?: EventOf | undefined;
}

export function Problem({ group, ...actions }: ProblemActions & { group: Group }) {
  const { lang, onJump, onFix, explain, eventOf } = actions;
  const [finding, ...repeats] = group;
  const [open, setOpen] = useState(false);
  const t = STRINGS[lang];
  return (
    <li class="problem" data-rule={finding.rule} data-severity={finding.severity}>
      <div class="problem-row">
        <Icon name={finding.severity} />
        <button type="button" class="problem-message" onClick={() => onJump(finding)}>
          <span class="visually-hidden">{t.severity[finding.severity]}: </span>
          <span class="problem-text">{finding.message}</span>
          {repeats.length > 0 && (
            <span class={`chip ${finding.severity}`} role="img" aria-label={t.times(group.length)}>
              ×{group.length}
            </span>
          )}
          {finding.fault && (
            <span class="chip" title={t.mustChange[finding.fault]}>
              {t.sides[finding.fault]}
            </span>
          )}
          <PlaceName lang={lang} place={finding} eventOf={eventOf} />
        </button>
        {explain && (
          <button
            type="button"
            class="button quiet small square problem-toggle"
            title={t.explain}
            aria-label={t.explain}
            aria-expanded={open}
            onClick={() => setOpen(!open)}
          >
            <Icon name="down" />
          </button>
        )}
        <div class="problem-links">
          {onFix && fixesOf(group).map((fix) => <FixButton key={fix.title} lang={lang} fix={fix} onFix={onFix} />)}
          {finding.related.map((related) => (
            <button key={related.from} type="button" class="problem-link related" onClick={() => onJump(related)}>
              {related.message}
              <PlaceName lang={lang} place={related} eventOf={eventOf} />
            </button>
          ))}
          {repeats.length > 0 && <Repeats group={group} {...actions} />}
        </div>
      </div>
      {open && explain?.(finding)}
    </li>
  );
}

function FixButton({ lang, fix, onFix }: { lang: Lang; fix: Fix; onFix(fix: Fix): void }) {
  const t = STRINGS[lang];
  return (
    <button
      type="button"
      class="problem-link"
      data-fix={fix.safe ? "safe" : "unsafe"}
      title={fix.safe ? undefined : t.unsafeHint}
      // A double click's second half would land on the fix that moved up into this one's place.
      onClick={(event) => event.detail <= 1 && onFix(fix)}
    >
      <Icon name="fix" />
      {fix.title}
      {!fix.safe && <span class="chip warning">{t.unsafe}</span>}
    </button>
  );
}

/** The other places of a repeated problem: a few at first, and all on request. */
function Repeats({ group: [first, ...repeats], lang, onJump, eventOf }: ProblemActions & { group: Group }) {
  const firstEvent = eventOf?.(first)?.event;
  const inSameEvent = (repeat: Finding) => firstEvent !== undefined && eventOf?.(repeat)?.event === firstEvent;
  const t = STRINGS[lang];
  const [shown, setShown] = useState(3);
  return (
    <span class="problem-repeats">
      {t.alsoAt}
      {repeats.slice(0, shown).map((repeat, index) => (
        <button
          key={index}
          type="button"
          class={`problem-link related ${inSameEvent(repeat) ? "same-event" : ""}`}
          onClick={() => onJump(repeat)}
        >
          <PlaceName lang={lang} place={repeat} eventOf={eventOf} />
        </button>
      ))}
      {repeats.length > shown && (
        <button type="button" class="problem-link" onClick={() => setShown(repeats.length)}>
          {t.morePlaces(repeats.length - shown)}
        </button>
      )}
    </span>
  );
}
