import type { Storage } from "../state/session";

const PREFIX = "a2a-playground.";

/** Storage throws in a sandboxed frame, where the user has blocked it, and when it is full. */
function storage(area: "sessionStorage" | "localStorage"): Storage {
  return {
    read(key) {
      try {
        return JSON.parse(window[area].getItem(PREFIX + key) ?? "null");
      } catch {
        return null;
      }
    },
    write(key, value) {
      try {
        window[area].setItem(PREFIX + key, JSON.stringify(value));
        return true;
      } catch {
        return false;
      }
    },
  };
}

/** For settings. */
export const local = storage("localStorage");

/** For the user's texts, which may hold tokens and so end with the browser tab. */
export const perTab = storage("sessionStorage");
