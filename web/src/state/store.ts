// All that the user has in the page, and every way to change it. It knows no browser and no engine.

import type { Text } from "@codemirror/state";
import { batch, computed, signal } from "@preact/signals";
import { textOf } from "../editor/text";
import type { Handwork } from "../lifecycle/handwork";
import { DOCUMENT_TABS, type DocumentTab, type Shared, type SharedDocument, TABS, type Tab } from "../share/shared";
import {
  type Contents,
  contentsOf,
  exampleContents,
  type ProfileChoice,
  profileOption,
  profileSheet,
  sharedOf,
  withNewText,
  withSheet,
} from "./contents";
import { type Draft, sameWork, tidied } from "./drafts";
import { History, reverted } from "./history";
import { Results } from "./results";
import { chosenReading, isOwn, originalText, type Sheet, sheetOf } from "./sheet";

const FIRST_PANEL = "lifecycle";

export class Store {
  readonly #contents = signal(contentsOf({}));
  /** What the Profile tab shows while a built-in profile is chosen. */
  readonly #builtInProfile = signal(sheetOf());
  readonly #drafts = signal<Draft[]>([]);
  readonly #keys = signal("");
  readonly #panel = signal(FIRST_PANEL);
  readonly #past = new History();
  readonly #future = new History();
  readonly #onSetAside: (draft: Draft) => void;

  readonly results = new Results();
  readonly contents = computed(() => this.#contents.value);
  readonly front = computed(() => this.#contents.value.front);
  readonly profile = computed(() => this.#contents.value.profile);
  readonly example = computed(() => this.#contents.value.example);
  /** Newest first. Only the user discards them. */
  readonly drafts = computed(() => this.#drafts.value);
  /** The keys in the Signatures panel. They are never shared. */
  readonly keys = computed(() => this.#contents.value.exampleKeys ?? this.#keys.value);
  readonly ownKeys = computed(() => this.#keys.value);
  readonly panel = computed(() => this.#panel.value);

  /** The tab in front if it holds a task or traffic, else the one that holds a task. */
  readonly replayedTab = computed((): DocumentTab => {
    const front = this.front.value;
    if (front !== "profile" && (this.results.holds(front, "task") || this.holdsTraffic(front))) return front;
    return this.results.taskTab.value ?? "task";
  });
  readonly position = computed(() => this.sheet(this.replayedTab.value).position);
  readonly handwork = computed(() => this.sheet(this.replayedTab.value).handwork);

  // One signal for each tab, so that typing in one does not redraw what shows another.
  readonly #sheets = {
    card: computed(() => this.#contents.value.sheets.card),
    message: computed(() => this.#contents.value.sheets.message),
    task: computed(() => this.#contents.value.sheets.task),
    profile: computed(() =>
      this.profile.value === "custom" ? this.#contents.value.sheets.profile : this.#builtInProfile.value,
    ),
  };

  constructor(onSetAside: (draft: Draft) => void) {
    this.#onSetAside = onSetAside;
  }

  sheet(tab: Tab): Sheet {
    return this.#sheets[tab].value;
  }

  /** The tab's text, with LF line endings. */
  text(tab: Tab): string {
    return textOf(this.sheet(tab).doc);
  }

  /** The tab's result is that of an earlier text. */
  isBeingChecked(tab: Tab): boolean {
    const checked = this.results.outcome(tab)?.sheet;
    return checked !== undefined && checked.doc !== this.sheet(tab).doc;
  }

  /** The tab holds exchanges or events, so it can be shown as traffic. */
  holdsTraffic(tab: Tab): boolean {
    const outcome = this.results.outcome(tab);
    return tab !== "profile" && outcome?.sheet.origin === this.sheet(tab).origin && outcome.report?.traffic === true;
  }

  showsTraffic(tab: Tab): boolean {
    return this.holdsTraffic(tab) && this.sheet(tab).view !== "text";
  }

  /** What a link holds. Of a file's name only the ending goes along, since that can decide the verdict. */
  snapshot(): Shared {
    const shared = sharedOf(this.#contents.value, this.replayedTab.value);
    for (const tab of DOCUMENT_TABS) {
      const document = shared[tab];
      const ending = /\.\w+$/.exec(document?.fileName ?? "")?.[0];
      if (document) document.fileName = ending && tab + ending;
    }
    return shared;
  }

  hasOwnWork(): boolean {
    return this.#losesWork(contentsOf({}));
  }

  // Replacing texts. The user's own work goes to the drafts first, and undo brings it back.

  /** Opens a link. */
  open(shared: Shared): void {
    this.#replace(shared.example ? exampleContents(shared) : contentsOf(shared));
  }

  openExample(example: Shared, keys?: string): void {
    const hadKeys = this.#contents.value.exampleKeys !== undefined;
    this.#replace(exampleContents(example, keys));
    if (keys || hadKeys) this.showPanel(keys ? "signatures" : FIRST_PANEL);
  }

  /** Puts a file, or a paste that was aimed at no editor, into a tab. */
  openText(tab: Tab, text: string, { fileName, doc }: { fileName?: string; doc?: Text } = {}): void {
    this.#replaceText(tab, sheetOf({ text, fileName, ...chosenReading(this.sheet(tab)) }, { doc }));
  }

  /** A skeleton sets the type, since most types cannot be told from so few members. */
  openSkeleton(tab: Tab, skeleton: SharedDocument): void {
    this.#replaceText(tab, { ...sheetOf(skeleton, { sample: skeleton }), view: "text" });
  }

  /** Pastes over all of a tab. The user chose to lose that text, so it leaves no draft. */
  paste(tab: Tab, text: string, doc?: Text): void {
    const sheet = sheetOf({ text, ...chosenReading(this.sheet(tab)) }, { doc });
    this.#replaceText(tab, sheet, { overwritten: true });
  }

  /** Shows what a connection has received so far. Only the first of a series is a step to undo. */
  showLive(tab: DocumentTab, text: string): void {
    const sheet = { ...sheetOf({ text }), live: true };
    if (this.sheet(tab).live) this.#change(tab, { doc: sheet.doc });
    else this.#replaceText(tab, sheet);
  }

  /** Takes back what put the tab's text there. Returns whether there was such a step. */
  undo(tab: Tab): boolean {
    return this.#travel(tab, this.#past, this.#future);
  }

  redo(tab: Tab): boolean {
    return this.#travel(tab, this.#future, this.#past);
  }

  /** Starts afresh, with nothing to undo. */
  start(contents: Contents): void {
    this.#past.clear();
    this.#future.clear();
    this.#show(contents);
  }

  /** Swaps an untouched example for the same one in another language. */
  translateExample(example: Shared): void {
    const { sheets, profile, front, exampleKeys } = this.#contents.value;
    if (TABS.some((tab) => isOwn(sheets[tab]))) return;
    const shared = { ...example, position: this.position.value, handwork: this.handwork.value };
    this.#show({ ...contentsOf(shared, example), example, exampleKeys, profile, front });
    for (const tab of DOCUMENT_TABS) this.setView(tab, sheets[tab].view);
  }

  // Editing.

  /** Takes an editor's text after an edit. `removed` counts the characters that the user typed over or deleted. */
  edit(tab: Tab, doc: Text, removed?: number): void {
    const sheet = this.sheet(tab);
    if (removed !== undefined && this.#startsAfresh(sheet, removed)) {
      const origin = { ...sheet.origin, sample: undefined, options: undefined };
      this.#replaceText(tab, { doc, origin, ...chosenReading(sheet) }, { overwritten: true });
      return;
    }
    this.#future.clear();
    const next = withSheet(this.#contents.value, tab, { ...sheet, doc, live: false });
    if (tab === "profile" && this.profile.value !== "custom") {
      // Editing a built-in profile starts a new custom one.
      this.#keepOwnWork(next);
      this.#contents.value = { ...next, profile: "custom" };
    } else {
      this.#contents.value = next;
    }
  }

  setReading(tab: Tab, reading: Pick<Sheet, "as" | "protocol">): void {
    this.#change(tab, reading);
  }

  chooseProfile(profile: ProfileChoice): void {
    this.#contents.value = { ...this.#contents.value, profile };
  }

  showBuiltInProfile(text: string): void {
    this.#builtInProfile.value = profileSheet(text, text);
  }

  setPosition(position: number | undefined): void {
    this.#change(this.replayedTab.value, { position });
  }

  /** Sets the position in those of a link's sheets that are still as the link left them. */
  correctPosition(opened: Contents["sheets"], position: number | undefined): void {
    for (const tab of DOCUMENT_TABS) if (this.sheet(tab) === opened[tab]) this.#change(tab, { position });
  }

  setHandwork(handwork: Handwork | undefined): void {
    this.#change(this.replayedTab.value, { handwork });
  }

  setKeys(keys: string): void {
    batch(() => {
      this.#keys.value = keys;
      this.#contents.value = { ...this.#contents.value, exampleKeys: undefined };
    });
  }

  /** The tab's new text turned out to be a key: it goes to the key field, and the tab gets back what it had. */
  moveToKeys(tab: Tab): void {
    const keys = this.text(tab);
    const step = this.#past.take(tab);
    if (step) this.#bringBack(reverted(this.#contents.value, step));
    this.setKeys(keys);
    this.showText(tab);
    this.showPanel("signatures");
  }

  // Choosing what is in view.

  showTab(front: Tab): void {
    this.#contents.value = { ...this.#contents.value, front };
  }

  showText(tab: Tab): void {
    this.showTab(tab);
    this.setView(tab, "text");
  }

  setView(tab: Tab, view: Sheet["view"]): void {
    if (tab !== "profile" && this.sheet(tab).view !== view) this.#change(tab, { view });
  }

  showPanel(panel: string): void {
    this.#panel.value = panel;
  }

  // Drafts.

  /** The tabs as a draft. It has the user's custom profile even while a built-in one is chosen. */
  asDraft(): Draft {
    return { content: this.#workIn(this.#contents.value), at: Date.now() };
  }

  restoreDraft(draft: Draft): void {
    this.#replace(contentsOf(draft.content));
    this.discardDrafts([draft]);
  }

  discardDrafts(discarded: Draft[]): void {
    this.#drafts.value = this.#drafts.value.filter((draft) => !discarded.includes(draft));
  }

  addDrafts(added: Draft[]): void {
    this.#drafts.value = tidied([...added, ...this.#drafts.value]);
  }

  #change(tab: Tab, changes: Partial<Sheet>): void {
    const contents = this.#contents.value;
    this.#contents.value = withSheet(contents, tab, { ...contents.sheets[tab], ...changes });
  }

  /** An example makes way once half of a text goes. A skeleton keeps its type until all but its line break does. */
  #startsAfresh({ doc, origin }: Sheet, removed: number): boolean {
    if (this.example.value) return removed >= doc.length / 2;
    return origin.sample !== undefined && removed >= doc.length - 1;
  }

  #replace(after: Contents): void {
    this.#keepOwnWork(after);
    this.#past.add({ before: this.#contents.value, after });
    this.#future.clear();
    this.#show(after);
  }

  /** The tab's last result stays in view until the new text has its own, so that nothing flickers. */
  #replaceText(tab: Tab, sheet: Sheet, { overwritten = false } = {}): void {
    const before = this.#contents.value;
    const after = { ...withNewText(before, tab, sheet), front: tab };
    // A custom profile is out of sight while a built-in one is chosen, so the user did not choose to lose it.
    const wasInView = this.sheet(tab) === before.sheets[tab];
    this.#keepOwnWork(after, overwritten && wasInView ? tab : undefined);
    this.#past.add({ before, after, tab });
    this.#future.clear();
    this.#contents.value = after;
  }

  #travel(tab: Tab, from: History, to: History): boolean {
    const step = from.take(tab);
    if (!step) return false;
    const before = this.#contents.value;
    const after = reverted(before, step);
    this.#keepOwnWork(after);
    to.add({ before, after, tab: step.tab });
    this.#bringBack(after);
    return true;
  }

  /** What is back in the tabs needs no draft. */
  #bringBack(contents: Contents): void {
    this.#show(contents);
    const work = this.#workIn(contents);
    this.discardDrafts(this.#drafts.value.filter((draft) => sameWork(draft.content, work)));
  }

  #show(contents: Contents): void {
    const shown = TABS.map((tab) => this.sheet(tab).doc);
    batch(() => {
      this.#contents.value = contents;
      for (const tab of TABS) if (!shown.includes(this.sheet(tab).doc)) this.results.forget(tab);
    });
  }

  #keepOwnWork(next: Contents, givenUp?: Tab): void {
    if (!this.#losesWork(next, givenUp)) return;
    const draft = this.asDraft();
    this.addDrafts([draft]);
    this.#onSetAside(draft);
  }

  /** `givenUp` is a tab whose text the user chose to lose. */
  #losesWork({ sheets: next }: Contents, givenUp?: Tab): boolean {
    const { sheets } = this.#contents.value;
    const changed = TABS.filter((tab) => tab !== givenUp && textOf(sheets[tab].doc) !== textOf(next[tab].doc));
    const { handwork } = this;
    const losesHandwork = handwork.value !== undefined && handwork.value !== next[this.replayedTab.value].handwork;
    return losesHandwork || changed.some((tab) => isOwn(sheets[tab]));
  }

  #workIn(contents: Contents): Shared {
    const custom = contents.sheets.profile;
    const profile = isOwn(custom) ? originalText(custom) : profileOption(contents);
    return { ...sharedOf(contents, this.replayedTab.value), profile };
  }
}
