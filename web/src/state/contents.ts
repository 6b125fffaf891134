import { DOCUMENT_TABS, type DocumentTab, type Shared, TABS, type Tab } from "../share/shared";
import { documentOf, isOwn, originalText, type Sheet, sheetOf } from "./sheet";

export const BUILT_IN_PROFILES = ["spec", "refund"] as const;
export type ProfileChoice = (typeof BUILT_IN_PROFILES)[number] | "custom";

/** Everything that an example, a link or a draft replaces, and that undo brings back. */
export interface Contents {
  /** The profile's sheet is the user's custom profile, which outlasts a look at a built-in one. */
  sheets: Record<Tab, Sheet>;
  front: Tab;
  profile: ProfileChoice;
  /** The example in the tabs, as it was opened. */
  example?: Shared;
  /** The example's own public key, which stands in for the user's until the example goes. */
  exampleKeys?: string;
}

/** `samples` holds the example or the skeletons that the texts began as. */
export function contentsOf(shared: Shared, samples: Shared = {}): Contents {
  const { position, handwork } = shared;
  // Which tab is replayed is known only once the texts are checked.
  const document = (tab: DocumentTab) => ({ ...sheetOf(shared[tab], { sample: samples[tab] }), position, handwork });
  const builtIn = BUILT_IN_PROFILES.find((name) => name === (shared.profile || "spec"));
  const custom = builtIn ? sheetOf() : profileSheet(shared.profile, samples.profile);
  return {
    sheets: { card: document("card"), message: document("message"), task: document("task"), profile: custom },
    front: shared.tab ?? DOCUMENT_TABS.find((tab) => shared[tab]) ?? "card",
    profile: builtIn ?? "custom",
  };
}

export function exampleContents(example: Shared, exampleKeys?: string): Contents {
  return { ...contentsOf(example, example), example, exampleKeys };
}

export function profileSheet(text = "", sample?: string): Sheet {
  return sheetOf({ text }, { sample: sample === undefined ? undefined : { text: sample } });
}

/** The chosen profile as links and the engine's options name it. */
export function profileOption({ profile, sheets }: Contents): string {
  return profile === "custom" ? originalText(sheets.profile) : profile;
}

export function sharedOf(contents: Contents, replayed: DocumentTab): Shared {
  const { sheets, front } = contents;
  const { position, handwork } = sheets[replayed];
  const shared: Shared = { profile: profileOption(contents), tab: front, position, handwork };
  for (const tab of DOCUMENT_TABS) shared[tab] = documentOf(sheets[tab]);
  return shared;
}

export function withSheet(contents: Contents, tab: Tab, sheet: Sheet): Contents {
  return { ...contents, sheets: { ...contents.sheets, [tab]: sheet } };
}

/** Puts a new text into one tab. A profile's text makes the profile a custom one. */
export function withNewText(contents: Contents, tab: Tab, sheet: Sheet): Contents {
  if (tab === "profile") return { ...withSheet(contents, tab, sheet), profile: "custom" };
  return withSheet(withoutExample(contents), tab, sheet);
}

/** An example must not judge the user's text, so all of it goes that the user has not made their own. */
function withoutExample(contents: Contents): Contents {
  const { example, profile } = contents;
  if (!example) return contents;
  const sheets = { ...contents.sheets };
  for (const tab of TABS) if (!isOwn(sheets[tab])) sheets[tab] = sheetOf();
  const profileGoes = profile === "custom" ? !isOwn(sheets.profile) : profile === example.profile;
  return { sheets, front: contents.front, profile: profileGoes ? "spec" : profile };
}
