import { computed, signal } from "@preact/signals";
import { textOf } from "../editor/text";
import type { BriefReport } from "../engine/api";
import { DOCUMENT_TABS, type Tab } from "../share/shared";
import type { Sheet } from "./sheet";

/** What the engine made of a sheet. */
export type Outcome = { sheet: Sheet } & ({ report: BriefReport } | { report?: undefined; failure: unknown });

/** What the other tabs take a tab for. */
type Role = "card" | "task" | "other";

interface Result {
  outcome: Outcome;
  role: Role;
  /** The text could not be read, so the role is a guess. */
  guessed: boolean;
}

/** Each tab's latest check. Any tab takes any text, so the card and the task are wherever the engine found them. */
export class Results {
  readonly #results = {
    card: signal<Result>(),
    message: signal<Result>(),
    task: signal<Result>(),
    profile: signal<Result>(),
  };

  readonly cardTab = computed(() => this.#tabThatHolds("card"));
  readonly taskTab = computed(() => this.#tabThatHolds("task"));

  outcome(tab: Tab): Outcome | undefined {
    return this.#results[tab].value?.outcome;
  }

  holds(tab: Tab, role: Role): boolean {
    return tab !== "profile" && this.#results[tab].value?.role === role;
  }

  settle(tab: Tab, outcome: Outcome): void {
    const previous = this.#results[tab].peek();
    const isBlank = !/\S/.test(textOf(outcome.sheet.doc));
    const found = isBlank ? "other" : roleOf(outcome.report);
    // A text that cannot be read still counts, or breaking the card would let every request pass.
    const isSameText = previous?.outcome.sheet.origin === outcome.sheet.origin;
    const named = tab === "card" || tab === "task" ? tab : "other";
    const guess = isSameText ? previous.role : named;
    this.#results[tab].value = { outcome, role: found ?? guess, guessed: !found };
  }

  forget(tab: Tab): void {
    this.#results[tab].value = undefined;
  }

  #tabThatHolds(role: "card" | "task") {
    const holders = [role, ...DOCUMENT_TABS].filter((tab) => this.holds(tab, role));
    return holders.find((tab) => !this.#results[tab].value?.guessed) ?? holders.at(0);
  }
}

function roleOf(report: BriefReport | undefined): Role | undefined {
  const type = report?.documents[0]?.type;
  if (report?.taskCount) return "task";
  if (type === "AgentCard") return "card";
  return !report || type === "Unknown" ? undefined : "other";
}
