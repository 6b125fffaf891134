// Follows the server's state, and puts the card and the capture into their tabs.

import { batch, computed, signal } from "@preact/signals";
import { lang } from "../shell/language";
import { perTab } from "../shell/storage";
import { store } from "../workspace/store";
import { ask, type Connection, type Editable, hasToken, ServerGone, type State, stateAfter } from "./server";

/** Undefined where no server answers: in the static site, and once the binary has stopped. */
export const state = signal<State>();
export const connection = computed(() => state.value?.connection ?? undefined);
export const barIsOpen = signal(false);
export const serverIsGone = signal(false);
export const connecting = signal(false);
/** Why the last action could not be done. */
export const failure = signal("");
/** The request in the editing dialog. */
export const edited = signal<Editable>();

/** Runs an action of the user's, and shows why it failed. Returns whether it worked. */
export async function attempt(action: () => Promise<unknown>): Promise<boolean> {
  failure.value = "";
  try {
    await action();
    return true;
  } catch (error) {
    if (error instanceof ServerGone) serverIsGone.value = true;
    else failure.value = (error as Error).message;
    return false;
  }
}

export async function connectTo(address: string, headers: string): Promise<void> {
  connecting.value = true;
  // The card fills its tab again even if it has not changed.
  perTab.write(SHOWN, { ...lastShown(), card: "" });
  await attempt(() => ask("open", { address, headers, lang: lang.value }));
  connecting.value = false;
}

export async function followServer(): Promise<void> {
  if (!hasToken) return;
  try {
    const first = await stateAfter("");
    barIsOpen.value = Boolean(first.connection || first.suggested);
    if (first.suggested && !first.connection) connectTo(first.suggested, "");
    await keepShowing(first);
  } catch (error) {
    if (!(error instanceof ServerGone)) throw error;
    serverIsGone.value = true;
    state.value = undefined;
  }
}

async function keepShowing(first: State): Promise<never> {
  for (let next = first; ; next = await stateAfter(next.revision)) {
    batch(() => {
      state.value = next;
      if (next.connection) fillTabs(next.connection, next.revision);
    });
    await sleep(pauseAfter(next));
    // A newer text would make the check under way stale, and a busy stream would then never get a verdict.
    while (store.isBeingChecked("task")) await sleep(LEAST_PAUSE_MS);
  }
}

const LEAST_PAUSE_MS = 40;
const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** The whole capture is checked at each change, so a large one is shown less often. In milliseconds. */
function pauseAfter({ connection }: State): number {
  const CHARACTERS_PER_MILLISECOND = 5000;
  return LEAST_PAUSE_MS + (connection?.har.length ?? 0) / CHARACTERS_PER_MILLISECOND;
}

/** What the tabs were last given. It outlasts a reload, which must not overwrite the user's edits. */
interface Shown {
  id: string;
  card: string;
  revision: string;
  hadCalls: boolean;
}

const SHOWN = "connect.shown";
const lastShown = () => perTab.read(SHOWN) as Shown | null;

function fillTabs({ id, card, har, exchanges, openCalls, topics }: Connection, revision: string): void {
  const remembered = lastShown();
  const before = remembered?.id === id ? remembered : undefined;
  const hasCalls = openCalls > 0 || topics.length > 0;
  // A capture of an earlier connection is the user's work, and so goes to the drafts.
  if (!before && exchanges > 0 && store.sheet("task").live) store.edit("task", store.sheet("task").doc);
  if (exchanges > 0 && revision !== before?.revision) store.showLive("task", har);
  if (card && card !== before?.card) store.showLive("card", card);
  if (hasCalls && !before?.hadCalls) store.showTab("task");
  if (exchanges > 0) perTab.write(SHOWN, { id, card, revision, hadCalls: hasCalls } satisfies Shown);
}
