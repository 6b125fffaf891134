import { effect } from "@preact/signals";
import { PAUSE_MS } from "../editor/settled";
import { perTab } from "../shell/storage";
import { Session } from "../state/session";
import { store } from "./store";

export const session = new Session(store, perTab);

/** Resumes the browser tab's session, and saves it from now on. */
export function keepSession(): void {
  // A page in the back/forward cache holds old text, and must catch up before it saves again.
  let asleep = false;
  function save() {
    if (!asleep) session.save();
  }

  session.resume();
  effect(() => {
    for (const source of [store.contents, store.drafts, store.keys]) source.value;
    const timer = setTimeout(save, PAUSE_MS);
    return () => clearTimeout(timer);
  });
  // Phones end a hidden page without any further event.
  document.addEventListener("visibilitychange", save);
  addEventListener("beforeunload", (event) => {
    save();
    if (session.unsaved.value) event.preventDefault();
  });
  addEventListener("pagehide", () => {
    save();
    asleep = true;
  });
  addEventListener("pageshow", () => {
    if (asleep) session.resume();
    asleep = false;
  });
}
