import { effect, signal } from "@preact/signals";
import { reasonOf } from "./engine";
import { lang } from "./language";
import { t } from "./strings";

interface Notice {
  tone: "ok" | "info" | "error";
  text: string;
  /** What the user should read, so a notice that has some stays until it is dismissed. */
  notes?: string[];
  action?: { label: string; run(): void };
}

export const notice = signal<Notice>();

// A notice is in the language in which it was made.
effect(() => {
  lang.value;
  notice.value = undefined;
});

export function notify(next: Notice | undefined): void {
  notice.value = next;
}

export function notifyFailure(error: unknown): void {
  notify({ tone: "error", text: t.value.failed(reasonOf(error)) });
}
