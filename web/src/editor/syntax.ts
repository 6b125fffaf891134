// Colours and indents by looking at one line at a time. A JSON grammar would lose its place in
// streams, logs and curl output, which is most of what people paste.

import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentService,
  StreamLanguage,
  syntaxHighlighting,
} from "@codemirror/language";
import { Compartment, EditorState } from "@codemirror/state";
import { tags } from "@lezer/highlight";
import { LARGE_TEXT } from "./settled";

/** CodeMirror colours no more of a line than this, and an unbounded match overflows the stack on a HAR's long body. */
const STRING = /^"(?:[^"\\]|\\.){0,10000}"?/;

const language = StreamLanguage.define({
  token(stream) {
    if (stream.sol() && stream.match(/^(data|event|id|retry):/)) return "meta";
    if (stream.match(STRING)) return stream.match(/^\s*:/, false) ? "propertyName" : "string";
    if (stream.match(/^(?:true|false|null|-?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?)(?=\s*(?:[,\]}]|$))/)) return "literal";
    if (stream.match(/^[{}[\],:]/)) return "punctuation";
    if (!stream.match(/^[\w./-]+/)) stream.next();
    return null;
  },
  languageData: { closeBrackets: { brackets: ["[", "{", '"'] }, indentOnInput: /^\s*[}\]]$/ },
});

const colours = HighlightStyle.define([
  { tag: tags.propertyName, color: "var(--code-name)" },
  { tag: tags.string, color: "var(--code-string)" },
  { tag: tags.literal, color: "var(--code-literal)" },
  { tag: [tags.punctuation, tags.meta], color: "var(--text-muted)" },
]);

/** Indents as the text before the line does, and one step more or less for an open or a closing bracket. */
const indentation = indentService.of((context, position) => {
  const { doc } = context.state;
  const end = context.simulatedBreak ?? Math.max(0, doc.lineAt(position).from - 1);
  const { from } = doc.lineAt(end);
  const opens = /[{[]\s*$/.test(doc.sliceString(Math.max(from, end - 80), end));
  const closes = /^\s*[}\]]/.test(context.textAfterPos(position));
  const margin = /^\s*/.exec(doc.sliceString(from, Math.min(end, from + 200)))?.[0] ?? "";
  return Math.max(0, context.countColumn(margin) + (Number(opens) - Number(closes)) * context.unit);
});

const matching = bracketMatching();
const brackets = new Compartment();

/** Matching reads a whole line at every key, and a large text may be one line. */
const matchingWhileSmall = EditorState.transactionExtender.of(({ startState, newDoc }) => {
  const large = newDoc.length > LARGE_TEXT;
  const wasLarge = brackets.get(startState) !== matching;
  return large === wasLarge ? null : { effects: brackets.reconfigure(large ? [] : matching) };
});

export const syntax = [
  language,
  syntaxHighlighting(colours),
  indentation,
  indentOnInput(),
  brackets.of(matching),
  matchingWhileSmall,
];
