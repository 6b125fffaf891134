import { type ComponentChildren, Fragment } from "preact";
import { useMemo } from "preact/hooks";
import type { DocumentView, PlacedFinding } from "../engine/api";
import { colouredLines } from "../lifecycle/task/json-text";

interface Props {
  document: DocumentView;
  notesOf(findings: PlacedFinding[]): ComponentChildren;
}

/** A document's lines. One that is at fault is marked, and has its findings under it. */
export function AnnotatedText({ document: { text, isJson, findings }, notesOf }: Props) {
  const lines = useMemo(() => (isJson ? colouredLines(text) : [<div key="all">{text}</div>]), [text, isJson]);
  return (
    <div class="lc-json">
      {lines.map((line, index) => {
        const own = findings.filter((placed) => placed.line === index + 1);
        if (!own[0]) return line;
        return (
          <Fragment key={index}>
            <div class={`traffic-fault ${own[0].finding.severity}`}>{line}</div>
            {notesOf(own)}
          </Fragment>
        );
      })}
    </div>
  );
}
