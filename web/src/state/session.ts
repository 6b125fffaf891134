// Keeps the store across a reload. Each visit to the playground in one browser tab is a page of its own,
// and the browser may wake an earlier one, so all of them share one stored session.

import { batch, computed, signal } from "@preact/signals";
import { DOCUMENT_TABS, readShared, type Shared, TABS } from "../share/shared";
import { contentsOf, profileSheet, sharedOf, withSheet } from "./contents";
import type { Draft } from "./drafts";
import { originalText } from "./sheet";
import type { Store } from "./store";

export interface Storage {
  read(key: string): unknown;
  /** Returns whether the value was stored. */
  write(key: string, value: unknown): boolean;
}

/** Browsers hold about five million characters, so longer texts are not even serialised. */
const MOST_STORABLE = 5_300_000;

export class Session {
  readonly #store: Store;
  readonly #storage: Storage;
  /** Tells this page's saves from those of another. */
  readonly #pageId = Math.random();
  readonly #tabsUnsaved = signal(false);
  readonly #unsavedDrafts = signal<Draft[]>([]);
  #savedDrafts: Draft[] | undefined;

  /** The user has work that a reload would lose. */
  readonly unsaved = computed(() => this.#tabsUnsaved.value || this.#unsavedDrafts.value.length > 0);

  constructor(store: Store, storage: Storage) {
    this.#store = store;
    this.#storage = storage;
  }

  /** Takes over what another page stored, if one did. Work of this page that did not fit stays, as drafts. */
  resume(): void {
    if (this.#storage.read("page") === this.#pageId) return;
    const store = this.#store;
    const unsavedTabs = this.#tabsUnsaved.value ? [store.asDraft()] : [];
    batch(() => {
      store.discardDrafts(this.#savedDrafts ?? []);
      store.addDrafts([...readDrafts(this.#storage.read("drafts")), ...this.#unsavedDrafts.value, ...unsavedTabs]);
      this.#resumeTabs(Object(this.#storage.read("tabs")));
    });
  }

  save(): void {
    this.#storage.write("page", this.#pageId);
    // Drafts first: they may hold the only other copy of what the tabs' entry is about to lose.
    this.#saveDrafts();
    const saved = this.#saveTabs();
    this.#tabsUnsaved.value = !saved && this.#store.hasOwnWork();
  }

  #resumeTabs(stored: Record<string, unknown>): void {
    const content = readShared(stored.content);
    if (!content) return;
    const samples = readShared(stored.samples) ?? {};
    const example = readShared(stored.example) ?? undefined;
    const exampleKeys = typeof stored.exampleKeys === "string" ? stored.exampleKeys : undefined;
    const contents = withSheet(
      { ...contentsOf(content, samples), example, exampleKeys },
      "profile",
      profileSheet(String(stored.customProfile ?? ""), samples.profile),
    );
    this.#store.setKeys(String(stored.keys ?? ""));
    this.#store.start(contents);
    for (const tab of DOCUMENT_TABS) if (Object(stored.views)[tab] === "text") this.#store.setView(tab, "text");
  }

  #saveTabs(): boolean {
    const store = this.#store;
    const contents = store.contents.value;
    const { sheets, example, exampleKeys } = contents;
    if (TABS.reduce((sum, tab) => sum + sheets[tab].doc.length, 0) > MOST_STORABLE) return false;
    const samples: Shared = { profile: sheets.profile.origin.sample?.text };
    for (const tab of DOCUMENT_TABS) samples[tab] = sheets[tab].origin.sample;
    return this.#storage.write("tabs", {
      content: sharedOf(contents, store.replayedTab.value),
      customProfile: originalText(sheets.profile),
      example,
      exampleKeys,
      samples,
      views: Object.fromEntries(DOCUMENT_TABS.map((tab) => [tab, sheets[tab].view])),
      keys: store.ownKeys.value,
    });
  }

  /** Leaves out the largest drafts until the rest fit. */
  #saveDrafts(): void {
    const drafts = this.#store.drafts.value;
    if (drafts === this.#savedDrafts && this.#unsavedDrafts.value.length === 0) return;
    const fitting = drafts.filter((draft) => sizeOf(draft) < MOST_STORABLE).sort((a, b) => sizeOf(a) - sizeOf(b));
    while (!this.#storage.write("drafts", fitting) && fitting.length > 0) fitting.pop();
    this.#savedDrafts = drafts;
    this.#unsavedDrafts.value = drafts.filter((draft) => !fitting.includes(draft));
  }
}

function sizeOf({ content }: Draft): number {
  return DOCUMENT_TABS.reduce((sum, tab) => sum + (content[tab]?.text.length ?? 0), content.profile?.length ?? 0);
}

function readDrafts(stored: unknown): Draft[] {
  return (Array.isArray(stored) ? stored : []).flatMap((draft) => {
    const content = readShared(draft?.content);
    return content ? [{ content, at: Number(draft.at) || 0 }] : [];
  });
}
