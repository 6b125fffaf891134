import { jsonLanguage } from "@codemirror/lang-json";
import { classHighlighter, highlightCode } from "@lezer/highlight";
import type { ComponentChild } from "preact";
import { useMemo } from "preact/hooks";
import type { Span } from "../../engine/api";

/** Each line of some JSON, coloured. A line that is too long wraps under its own beginning. */
export function colouredLines(json: string) {
  let line: ComponentChild[] = [];
  const lines = [line];
  const put = (text: string, classes: string) => line.push(classes ? <span class={classes}>{text}</span> : text);
  const breakLine = () => {
    line = [];
    lines.push(line);
  };
  highlightCode(json, jsonLanguage.parser.parse(json), classHighlighter, put, breakLine);
  const indents = json.split("\n").map((text) => text.search(/\S|$/));
  return lines.map((tokens, index) => (
    <div key={index} class="lc-line-of-json" style={{ "--indent": indents[index] }}>
      {tokens}
    </div>
  ));
}

/** Coloured JSON, with the lines of some spans marked. */
export function JsonText({ json, marked }: { json: string; marked?: Span[] }) {
  // The view is drawn again on every move, before the new task arrives.
  return useMemo(() => withMarks(json, marked ?? []), [json, marked]);
}

function withMarks(json: string, marked: Span[]) {
  const lines = colouredLines(json);
  const lineAt = (offset: number) => json.slice(0, offset).split("\n").length - 1;
  const pieces: ComponentChild[] = [];
  let done = 0;
  for (const { from, to } of marked.toSorted((a, b) => a.from - b.from)) {
    const start = Math.max(lineAt(from), done);
    const end = lineAt(to - 1) + 1;
    if (end <= start) continue;
    pieces.push(lines.slice(done, start), <mark>{lines.slice(start, end)}</mark>);
    done = end;
  }
  return (
    <div class="lc-json">
      {pieces}
      {lines.slice(done)}
    </div>
  );
}
