import { useMemo, useState } from "preact/hooks";
import type { Finding } from "../engine/api";
import { grouped } from "./groups";
import { Problem, type ProblemActions } from "./problem";
import { STRINGS } from "./strings";

interface Props extends ProblemActions {
  findings: Finding[];
  omitted: number;
}

/** Drawing all 1,000 findings at every key would take longer than checking. */
const PAGE = 50;

export function ProblemList({ findings, omitted, ...actions }: Props) {
  const [shown, setShown] = useState(PAGE);
  const groups = useMemo(() => grouped(findings), [findings]);
  const t = STRINGS[actions.lang];
  const rest = groups.length - shown;
  if (groups.length === 0) return null;
  return (
    <ul class="problems" aria-label={t.problems}>
      {groups.slice(0, shown).map((group, index) => (
        <Problem key={`${index} ${group[0].rule}`} group={group} {...actions} />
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
