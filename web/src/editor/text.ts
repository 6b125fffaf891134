// CodeMirror keeps a text as an immutable tree, which is cheap to edit and costly to turn into a string.

import { Text } from "@codemirror/state";

const strings = new WeakMap<Text, string>();

export function docOf(text: string): Text {
  const lfText = text.replace(/\r\n?/g, "\n");
  const doc = Text.of(lfText.split("\n"));
  strings.set(doc, lfText);
  return doc;
}

/** The text with LF line endings. */
export function textOf(doc: Text): string {
  const text = strings.get(doc) ?? doc.toString();
  strings.set(doc, text);
  return text;
}
