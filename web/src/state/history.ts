// An editor undoes the edits of one text. This undoes what put that text there.

import { TABS, type Tab } from "../share/shared";
import { type Contents, withSheet } from "./contents";

export interface Replacement {
  before: Contents;
  after: Contents;
  /** The tab that got a new text; undefined if all did. */
  tab?: Tab;
}

/** Each step may hold texts of many megabytes. */
const MOST_STEPS = 20;

export class History {
  #steps: Replacement[] = [];

  add(step: Replacement): void {
    this.#steps = [...this.#steps, step].slice(-MOST_STEPS);
  }

  /** Removes and returns the latest step that replaced this tab's text. */
  take(tab: Tab): Replacement | undefined {
    const latest = this.#steps.findLast((step) => step.tab === undefined || step.tab === tab);
    this.#steps = this.#steps.filter((step) => step !== latest);
    return latest;
  }

  clear(): void {
    this.#steps = [];
  }
}

/** The contents without a step. Undoing one tab leaves the others alone if the user has changed them since. */
export function reverted(now: Contents, { before, after, tab }: Replacement): Contents {
  if (tab === undefined) return before;
  const others = TABS.filter((other) => other !== tab);
  const othersAsLeft = others.every((other) => now.sheets[other].doc === after.sheets[other].doc);
  const exampleMadeWay = before.example !== after.example;
  if (exampleMadeWay && othersAsLeft) return { ...before, front: now.front };
  const profile = tab === "profile" ? before.profile : now.profile;
  return { ...withSheet(now, tab, before.sheets[tab]), profile };
}
