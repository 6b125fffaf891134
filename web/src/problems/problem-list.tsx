import { useState } from "preact/hooks";
import type { Finding } from "../engine/api";
import { Problem, type ProblemActions } from "./problem";
import { STRINGS } from "./strings";

/** Drawing all 1,000 findings at every key would take longer than checking. */
const PAGE = 50;

export function ProblemList({
  findings,
  omitted,
  ...actions
}: ProblemActions & { findings: Finding[]; omitted: number }) {
  const [shown, setShown] = useState(PAGE);
  const t = STRINGS[actions.lang];
  const rest = findings.length - shown;
  if (findings.length === 0) return null;
  return (
    <ul class="problems" aria-label={t.problems}>
      {findings.slice(0, shown).map((finding, index) => (
        <Problem key={`${index} ${finding.rule}`} finding={finding} {...actions} />
      ))}
      {rest > 0 && (
        <li class="problems-rest">
          <button type="button" class="button small" onClick={() => setShown(shown + 4 * PAGE)}>
            {t.showMore(Math.min(rest, 4 * PAGE))}
          </button>
        </li>
      )}
      {omitted > 0 && <li class="problems-rest muted">{t.omitted(omitted)}</li>}
    </ul>
  );
}
