// A syntax tree instead of JSON.parse, which would round large numbers and reorder members.

import { jsonLanguage } from "@codemirror/lang-json";
import { useMemo, useState } from "preact/hooks";
import type { Lang } from "../../engine/api";
import { LongText, useMore } from "./long-text";

type Node = ReturnType<typeof jsonLanguage.parser.parse>["topNode"];

interface Props {
  lang: Lang;
  json: string;
}

interface ValueProps extends Props {
  node: Node;
  name: string | undefined;
  depth: number;
}

const valueNames = new Set(["Object", "Array", "String", "Number", "True", "False", "Null"]);

export function DataTree({ lang, json }: Props) {
  const root = useMemo(() => jsonLanguage.parser.parse(json).topNode.firstChild, [json]);
  return <div class="lc-tree">{root && <Value lang={lang} json={json} node={root} name={undefined} depth={0} />}</div>;
}

function childrenOf(node: Node, json: string) {
  const children: { name: string; node: Node }[] = [];
  for (let child = node.firstChild; child; child = child.nextSibling) {
    const { firstChild: key, lastChild: value } = child;
    if (valueNames.has(child.name)) children.push({ name: String(children.length), node: child });
    else if (key && value) children.push({ name: json.slice(key.from + 1, key.to - 1), node: value });
  }
  return children;
}

function Value({ lang, json, node, name, depth }: ValueProps) {
  const children = useMemo(() => childrenOf(node, json), [node, json]);
  const [open, setOpen] = useState(depth === 0 || (depth === 1 && children.length <= 8));
  const { shown, more } = useMore(lang, children.length, 50);
  const label = name !== undefined && <span class="tok-propertyName">{name}: </span>;

  if (children.length === 0) {
    return (
      <div class="lc-leaf">
        {label}
        <span class={node.name === "String" ? "tok-string" : "tok-number"}>
          <LongText lang={lang} text={json.slice(node.from, node.to)} />
        </span>
      </div>
    );
  }
  return (
    <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        {label}
        <span class="muted">{node.name === "Array" ? `[${children.length}]` : `{${children.length}}`}</span>
      </summary>
      {open && (
        <div class="lc-branch">
          {children.slice(0, shown).map((child, index) => (
            <Value key={index} lang={lang} json={json} depth={depth + 1} {...child} />
          ))}
          {more}
        </div>
      )}
    </details>
  );
}
