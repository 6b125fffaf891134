import { computed, signal } from "@preact/signals";
import type { DocumentTab, Tab } from "../share/shared";
import { Sheet } from "./sheet";

export const sheets: Record<Tab, Sheet> = {
  card: new Sheet("card"),
  message: new Sheet("message"),
  task: new Sheet("task"),
  profile: new Sheet("profile"),
};

export const activeTab = signal<Tab>("card");
export const activeSheet = computed(() => sheets[activeTab.value]);

/** The timeline's event; undefined for the last. */
export const position = signal<number>();

/** The keys in the signature panel. They are never shared. */
export const keys = signal("");

export function showTab(tab: Tab): void {
  activeTab.value = tab;
}

const holdsTask = (tab: Tab): tab is DocumentTab => sheets[tab].holdsTask.value;
const holdsCard = (tab: Tab) => sheets[tab].holdsCard.value;

// Any tab takes any text, so the card and the task are wherever the engine found them.
export const cardTab = computed(() => (["card", "message", "task"] as const).find(holdsCard));
export const taskTab = computed(() => (["task", "card", "message"] as const).find(holdsTask));

/** The card that panels show and the tab that is replayed: the one in front if it will do. */
export const shownCardTab = computed(() => (holdsCard(activeTab.value) ? activeTab.value : cardTab.value));
export const replayedTab = computed(() => {
  const front = activeTab.value;
  return holdsTask(front) ? front : (taskTab.value ?? "task");
});
