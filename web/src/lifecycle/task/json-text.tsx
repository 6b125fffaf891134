import { jsonLanguage } from "@codemirror/lang-json";
import { classHighlighter, highlightCode } from "@lezer/highlight";
import type { ComponentChild } from "preact";
import { useMemo } from "preact/hooks";
import type { Span } from "../../engine/api";

/** Coloured JSON, with the lines of some spans marked. */
export function JsonText({ json, marked }: { json: string; marked?: Span[] }) {
  // The view is drawn again on every move, before the new task arrives.
  return useMemo(() => coloured(json, marked ?? []), [json, marked]);
}

function coloured(json: string, marked: Span[]) {
  const tree = jsonLanguage.parser.parse(json);

  function tokens(from: number, to: number) {
    const parts: ComponentChild[] = [];
    const put = (text: string, classes: string) => parts.push(classes ? <span class={classes}>{text}</span> : text);
    highlightCode(json, tree, classHighlighter, put, () => parts.push("\n"), from, to);
    return parts;
  }

  const pieces: ComponentChild[] = [];
  let done = 0;
  for (const { from, to } of [...marked].sort((a, b) => a.from - b.from)) {
    const start = Math.max(json.lastIndexOf("\n", from) + 1, done);
    const end = json.indexOf("\n", to - 1) + 1 || json.length;
    if (end <= start) continue;
    pieces.push(tokens(done, start), <mark>{tokens(start, end)}</mark>);
    done = end;
  }
  return (
    <pre class="lc-json">
      {pieces}
      {tokens(done, json.length)}
    </pre>
  );
}
