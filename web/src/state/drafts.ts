import { DOCUMENT_TABS, type Shared } from "../share/shared";

/** The user's work that something else took the place of. */
export interface Draft {
  content: Shared;
  /** When it was set aside, in epoch milliseconds. */
  at: number;
}

export function sameWork(a: Shared, b: Shared): boolean {
  return (
    DOCUMENT_TABS.every((tab) => a[tab]?.text === b[tab]?.text) &&
    (a.profile ?? "spec") === (b.profile ?? "spec") &&
    JSON.stringify(a.handwork) === JSON.stringify(b.handwork)
  );
}

/** The drafts, newest first, each work once. */
export function tidied(drafts: Draft[]): Draft[] {
  const sorted = drafts.toSorted((a, b) => b.at - a.at);
  return sorted.filter((draft) => sorted.find((other) => sameWork(other.content, draft.content)) === draft);
}
