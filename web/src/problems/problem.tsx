import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Finding, Fix, InputName, Lang, Range } from "../engine/api";
import { Icon } from "../ui/icon";
import { STRINGS } from "./strings";

export interface ProblemActions {
  lang: Lang;
  onJump(place: Range & { input: InputName }): void;
  /** Without it, no fixes are offered. */
  onFix?: ((fix: Fix) => void) | undefined;
  /** Without it, a problem does not open. */
  explain?: ((finding: Finding) => ComponentChildren) | undefined;
}

export function Problem({ finding, lang, onJump, onFix, explain }: ProblemActions & { finding: Finding }) {
  const [open, setOpen] = useState(false);
  const t = STRINGS[lang];
  const place = ({ line, column }: Range) => (
    <span class="problem-place" role="img" aria-label={t.place(line, column)}>
      {line}:{column}
    </span>
  );
  return (
    <li class="problem" data-rule={finding.rule} data-severity={finding.severity}>
      <div class="problem-row">
        <Icon name={finding.severity} />
        <button type="button" class="problem-message" onClick={() => onJump(finding)}>
          <span class="visually-hidden">{t.severity[finding.severity]}: </span>
          <span>{finding.message}</span>
          {place(finding)}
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
          {onFix &&
            finding.fixes.map((fix) => (
              <button
                key={fix.title}
                type="button"
                class="problem-link"
                data-fix={fix.safe ? "safe" : "unsafe"}
                title={fix.safe ? undefined : t.unsafeHint}
                onClick={() => onFix(fix)}
              >
                <Icon name="fix" />
                {fix.title}
                {!fix.safe && <span class="chip warning">{t.unsafe}</span>}
              </button>
            ))}
          {finding.related.map((related) => (
            <button key={related.from} type="button" class="problem-link related" onClick={() => onJump(related)}>
              {related.message}
              {place(related)}
            </button>
          ))}
        </div>
      </div>
      {open && explain?.(finding)}
    </li>
  );
}
