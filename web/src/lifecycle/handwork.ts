import type { Action } from "../engine/api";

/** What the user did to a replay by hand. Links carry it, so members may be added, never changed. */
export interface Handwork {
  /** The last event of the text that the actions follow. */
  at: number;
  actions: Action[];
}

/** The members of an action, with the type of each. */
const MEMBERS = {
  type: "string",
  state: "string",
  text: "string",
  message: "string",
  artifactId: "string",
  append: "boolean",
  lastChunk: "boolean",
};
const TYPES: unknown[] = ["step", "status", "chunk", "send", "cancel"];

/** Keeps the known members of untrusted JSON; returns null if it is no handwork. */
export function readHandwork(value: unknown): Handwork | null {
  const { at, actions } = Object(value);
  if (!Number.isSafeInteger(at) || at < 0 || !Array.isArray(actions)) return null;
  const read = actions.map(readAction);
  return read.every((action) => action !== null) ? { at, actions: read } : null;
}

function readAction(value: unknown): Action | null {
  const given: Record<string, unknown> = Object(value);
  const members = Object.entries(MEMBERS).filter(([name]) => given[name] !== undefined);
  if (!TYPES.includes(given.type) || members.some(([name, type]) => typeof given[name] !== type)) return null;
  return Object.fromEntries(members.map(([name]) => [name, given[name]])) as unknown as Action;
}
