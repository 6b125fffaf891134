import type { RuleInfo } from "../engine/api";
import { notifyFailure } from "../shell/notices";
import { t } from "../shell/strings";
import { openRuleExample } from "../workspace/examples";

/** A rule's wrong and right example, cut down to where they differ. Each opens whole in the playground. */
export function Samples({ rule }: { rule: RuleInfo }) {
  const { bad, good } = rule;
  if (!bad || !good) return null;
  const texts = { bad: excerpt(bad.text, good.text), good: excerpt(good.text, bad.text) };
  return (
    <div class="samples">
      {(["bad", "good"] as const).map((kind) => (
        <div key={kind} class={`sample ${kind === "bad" ? "error" : "ok"}`} data-sample={kind}>
          <span class="chip">{t.value.sample[kind]}</span>
          <button
            type="button"
            class="problem-link"
            onClick={() => openRuleExample(rule.id, kind).catch(notifyFailure)}
          >
            {t.value.openSample}
          </button>
          <pre class="code-block">
            {texts[kind].before}
            {texts[kind].different && <mark>{texts[kind].different}</mark>}
            {texts[kind].after}
          </pre>
        </div>
      ))}
    </div>
  );
}

/** The whole words of `text` that `other` lacks, with the rest of their lines and one line on either side. */
function excerpt(text: string, other: string) {
  const [words, others] = [text, other].map((whole) => whole.split(/\b/)) as [string[], string[]];
  const shortest = Math.min(words.length, others.length);
  let head = 0;
  let tail = 0;
  while (head < shortest && words[head] === others[head]) head++;
  while (head + tail < shortest && words.at(-1 - tail) === others.at(-1 - tail)) tail++;
  if (text === other) return { before: text, different: "", after: "" };
  const end = words.length - tail;
  return {
    before: words.slice(0, head).join("").split("\n").slice(-2).join("\n"),
    different: words.slice(head, end).join(""),
    after: words.slice(end).join("").split("\n").slice(0, 2).join("\n"),
  };
}
