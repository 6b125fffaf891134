import type { Finding } from "../engine/api";
import { isSingleFile } from "../site";
import { docsUrl } from "./footer";
import { lang } from "./language";
import { Samples } from "./samples";
import { t } from "./strings";
import { useAnswer } from "./use-answer";

/** A finding's rule: why it holds, with a wrong and a right example. */
export function Explanation({ finding }: { finding: Finding }) {
  const rule = useAnswer("rules", { lang: lang.value })?.find(({ id }) => id === finding.rule);
  if (!rule) return null;
  const words = t.value;
  return (
    <div class="explanation">
      <h2>{rule.title}</h2>
      <p>{rule.explanation}</p>
      <p class="explanation-facts">
        <code>{rule.id}</code>
        {finding.pointer && <code>{finding.pointer}</code>}
        {finding.spec && <span>{words.section(finding.spec)}</span>}
        {!isSingleFile && <a href={`${docsUrl("rules")}#${rule.id}`}>{words.reference}</a>}
      </p>
      <Samples rule={rule} />
    </div>
  );
}
