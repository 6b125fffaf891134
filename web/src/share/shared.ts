import type { Options, Protocol } from "../engine/api";
import { type Handwork, readHandwork } from "../lifecycle/handwork";

export const DOCUMENT_TABS = ["card", "message", "task"] as const;
export const TABS = [...DOCUMENT_TABS, "profile"] as const;
export type DocumentTab = (typeof DOCUMENT_TABS)[number];
export type Tab = (typeof TABS)[number];

export interface SharedDocument {
  text: string;
  /** The type and version that overrule detection. */
  as?: string | undefined;
  protocol?: Protocol | undefined;
  /** The file that the text came from, whose ending says how strictly it is read. */
  fileName?: string | undefined;
  /** The text is an example that leaves things out on purpose. */
  abridged?: boolean | undefined;
  /** The text is a block of a manual, where an elision or a comment marks it as abridged. */
  example?: boolean | undefined;
  /** The state in which every task should end. */
  expect?: string | undefined;
}

/** What a link, an example or a draft puts into the playground. Members may be added, never changed. */
export interface Shared extends Partial<Record<DocumentTab, SharedDocument>> {
  /** `spec`, `refund`, or the text of a profile file. */
  profile?: string | undefined;
  /** The tab in front. */
  tab?: Tab | undefined;
  /** The timeline's event. */
  position?: number | undefined;
  /** Set by `decodeLink` if `position` does not count cards, lists and the like; see `linkedPosition`. */
  skipsRows?: true;
  /** The steps taken by hand, which follow an event of the replayed text. */
  handwork?: Handwork | undefined;
  /** It opens as an example, which makes way for what the user pastes. */
  example?: true;
}

/** Lays out a text and its options in tabs. `type` is the text's, from a report's first document. */
export function sharedFrom(text: string, options: Options, type = ""): Shared {
  const shared: Shared = { profile: options.profile };
  if (options.card) shared.card = { text: options.card };
  if (options.task) shared.task = { text: options.task };
  const home = /^Agent|^Unknown$|^$/.test(type) ? "card" : /Message$|Part$|Request$/.test(type) ? "message" : "task";
  const tab = shared[home] ? "message" : home;
  const { as, protocol, fileName, abridged, example, expect } = options;
  return {
    ...shared,
    tab,
    [tab]: { text, as, protocol, fileName, abridged: abridged || undefined, example: example || undefined, expect },
  };
}

// As a record, so that a new version fails the type check until it is here.
const PROTOCOLS: Record<Protocol, true> = { "1.0": true, "0.3": true };
const isProtocol = (value: unknown): value is Protocol => typeof value === "string" && Object.hasOwn(PROTOCOLS, value);

/** Keeps the known members of untrusted JSON; returns null if one has the wrong type. */
export function readShared(value: unknown): Shared | null {
  if (!isObject(value)) return null;
  const { profile, tab, position } = value;
  if (profile !== undefined && typeof profile !== "string") return null;
  if (position !== undefined && !(Number.isSafeInteger(position) && Number(position) >= 0)) return null;
  const shared: Shared = { profile, tab: TABS.find((known) => known === tab), position: position as number };
  if (value.handwork !== undefined) {
    const handwork = readHandwork(value.handwork);
    if (!handwork) return null;
    shared.handwork = handwork;
  }
  if (value.example === true) shared.example = true;
  for (const name of DOCUMENT_TABS) {
    const document = value[name];
    if (document === undefined) continue;
    if (!isObject(document) || typeof document.text !== "string") return null;
    const { text, as, protocol, fileName, abridged, example, expect } = document;
    shared[name] = {
      text,
      as: typeof as === "string" ? as : undefined,
      protocol: isProtocol(protocol) ? protocol : undefined,
      fileName: typeof fileName === "string" ? fileName : undefined,
      abridged: abridged === true || undefined,
      example: example === true || undefined,
      expect: typeof expect === "string" ? expect : undefined,
    };
  }
  return shared;
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
