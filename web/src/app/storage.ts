// Storage throws in a sandboxed frame, where the user has blocked it, and when it is full.

type Area = "sessionStorage" | "localStorage";

const PREFIX = "a2a-playground.";

export function readStored(area: Area, key: string): unknown {
  try {
    return JSON.parse(window[area].getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/** Returns whether the value was stored. */
export function store(area: Area, key: string, value: unknown): boolean {
  try {
    window[area].setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
