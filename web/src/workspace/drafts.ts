import { signal } from "@preact/signals";
import type { Shared } from "../share/shared";

export interface Draft {
  content: Shared;
  /** When it was set aside, in epoch milliseconds. */
  at: number;
}

/** The user's texts that something else took the place of, newest first. Only the user discards them. */
export const drafts = signal<Draft[]>([]);

export function setAside(content: Shared): Draft {
  const draft = { content, at: Date.now() };
  drafts.value = [draft, ...drafts.value.filter((other) => !sameTexts(other.content, content))];
  return draft;
}

export function sameTexts(a: Shared, b: Shared): boolean {
  const texts = ({ card, message, task, profile }: Shared) => [card?.text, message?.text, task?.text, profile];
  const others = texts(b);
  return texts(a).every((text, index) => text === others[index]);
}
