import type { Finding } from "../engine/api";
import { docsUrl } from "../shell/docs";
import { lang } from "../shell/language";
import { t } from "../shell/strings";
import { useAnswer } from "../shell/use-answer";
import { isSingleFile } from "../site";
import { Samples } from "./samples";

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
