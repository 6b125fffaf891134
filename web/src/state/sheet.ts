import type { Text } from "@codemirror/state";
import { docOf, textOf } from "../editor/text";
import type { Protocol } from "../engine/api";
import type { Handwork } from "../lifecycle/handwork";
import type { SharedDocument } from "../share/shared";

/** What a text came with. Edits keep it, so it also tells an edited text from a new one. */
export interface Origin {
  lineEnding: string;
  fileName: string;
  /** Options that a manual or a rule gave its example. They hold for no other text. */
  options?: Pick<SharedDocument, "abridged" | "example" | "expect">;
  /** The example, skeleton or built-in profile that the text began as. */
  sample?: SharedDocument;
}

/** What one tab holds. */
export interface Sheet {
  doc: Text;
  origin: Origin;
  /** The type and the version that overrule detection. */
  as?: string;
  protocol?: Protocol;
  /** Undefined leaves the choice to the text: traffic opens as traffic. */
  view?: "text" | "traffic";
  /** The timeline's event; undefined for the last. */
  position?: number;
  handwork?: Handwork;
  /** A running connection writes the text, and the user has not changed it. */
  live?: boolean;
}

/** `doc` is the document's text, where that has been read already. */
export function sheetOf(
  document: SharedDocument = { text: "" },
  { sample, doc }: { sample?: SharedDocument; doc?: Text } = {},
): Sheet {
  const { text, as, protocol, fileName = "", abridged, example, expect } = document;
  const lineEnding = /\r\n?|\n/.exec(text)?.[0] ?? "\n";
  return {
    doc: doc ?? docOf(text),
    origin: { lineEnding, fileName, options: { abridged, example, expect }, sample },
    as,
    protocol,
  };
}

/** The type and version that the user chose, leaving out those that came with a sample. */
export function chosenReading({ as, protocol, origin: { sample } }: Sheet): Pick<Sheet, "as" | "protocol"> {
  return {
    as: as === sample?.as ? undefined : as,
    protocol: protocol === sample?.protocol ? undefined : protocol,
  };
}

export function withLineEndings(text: string, { lineEnding }: Origin): string {
  return lineEnding === "\n" ? text : text.replaceAll("\n", lineEnding);
}

/** The text as it goes to a file or the clipboard. */
export function originalText({ doc, origin }: Sheet): string {
  return withLineEndings(textOf(doc), origin);
}

export function documentOf(sheet: Sheet): SharedDocument | undefined {
  if (sheet.doc.length === 0) return undefined;
  const { as, protocol, origin } = sheet;
  return { text: originalText(sheet), as, protocol, fileName: origin.fileName || undefined, ...origin.options };
}

/** True if the text is one that no sample would bring back. Formatting a sample does not make it the user's. */
export function isOwn({ doc, origin: { sample } }: Sheet): boolean {
  const text = textOf(doc);
  if (!/\S/.test(text)) return false;
  // A text many times as long as the sample need not be read.
  if (!sample || text.length > 8 * sample.text.length) return true;
  return text.replace(/\s+/g, "") !== sample.text.replace(/\s+/g, "");
}
