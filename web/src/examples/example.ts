import type { Lang } from "../engine/api";
import type { Shared } from "../share/shared";

/** Picks the words of the page's language. */
export type Say = (en: string, zh: string) => string;

export interface Example {
  /** Its name in the menu, and what it teaches. */
  en: [string, string];
  zh: [string, string];
  /** The public key that the Signatures panel opens with. */
  keys?: string;
  /** Its lesson is in how the text is written, so it does not open as traffic. */
  showsText?: boolean;
  content(say: Say): Shared;
}

export function inLanguage(example: Example, lang: Lang): Shared {
  return example.content((en, zh) => (lang === "zh" ? zh : en));
}

/** Indented JSON, with a short object or list on one line, as a person would write it. */
export function pretty(value: unknown, indent = ""): string {
  const line = JSON.stringify(value, null, 1)
    .replace(/(?<=[[{])\n *|\n *(?=[\]}])/g, "")
    .replace(/\n */g, " ");
  if (typeof value !== "object" || value === null || (indent && indent.length + line.length <= 50)) return line;
  const inner = `${indent}  `;
  const isList = Array.isArray(value);
  const members = Object.entries(value)
    .filter(([, member]) => member !== undefined)
    .map(([name, member]) => inner + (isList ? "" : `${JSON.stringify(name)}: `) + pretty(member, inner));
  return `${isList ? "[" : "{"}\n${members.join(",\n")}\n${indent}${isList ? "]" : "}"}`;
}

export const json = (value: unknown) => ({ text: `${pretty(value)}\n` });
