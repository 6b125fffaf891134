// CodeMirror keeps a text as an immutable tree, which is cheap to edit and costly to turn into a string.

import { Text } from "@codemirror/state";

const strings = new WeakMap<Text, string>();

export function docOf(text: string): Text {
  const lfText = text.replace(/\r\n?/g, "\n");
  const doc = Text.of(lfText.split("\n"));
  strings.set(doc, lfText);
  return doc;
}

/** As many characters as can be split into lines within one frame. */
const STEP = 1_000_000;

/** `docOf` for a large text, leaving the page time to draw and to take input between steps. */
export async function docInSteps(text: string): Promise<Text> {
  let doc = Text.empty;
  let lfText = "";
  for (let from = 0; from < text.length; ) {
    await new Promise((resume) => setTimeout(resume));
    const to = text.indexOf("\n", from + STEP) + 1 || text.length;
    const piece = docOf(text.slice(from, to));
    doc = doc.append(piece);
    lfText += textOf(piece);
    from = to;
  }
  strings.set(doc, lfText);
  // Whatever shows the text gets a turn of its own too.
  await new Promise((resume) => setTimeout(resume));
  return doc;
}

/** The text with LF line endings. */
export function textOf(doc: Text): string {
  const text = strings.get(doc) ?? doc.toString();
  strings.set(doc, text);
  return text;
}
