import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Icon, IconButton } from "../ui/icon";
import { reasonOf } from "./engine";
import { t } from "./strings";

interface Notice {
  tone: "ok" | "info" | "error";
  text: string;
  action?: { label: string; run(): void };
}

const notice = signal<Notice>();

export function notify(next: Notice | undefined): void {
  notice.value = next;
}

export function notifyFailure(error: unknown): void {
  notify({ tone: "error", text: t.value.failed(reasonOf(error)) });
}

/** Shows the latest notice. An error stays until it is dismissed. */
export function Notices() {
  const shown = notice.value;
  useEffect(() => {
    const timer = shown && shown.tone !== "error" ? setTimeout(notify, shown.action ? 10_000 : 4000) : undefined;
    return () => clearTimeout(timer);
  }, [shown]);

  function act() {
    notify(undefined);
    shown?.action?.run();
  }

  return (
    <div class="notices" role="status">
      {shown && (
        <div class="notice">
          <Icon name={shown.tone} />
          <span>{shown.text}</span>
          {shown.action && (
            <button type="button" class="button small" onClick={act}>
              {shown.action.label}
            </button>
          )}
          <IconButton icon="close" label={t.value.close} onClick={() => notify(undefined)} />
        </div>
      )}
    </div>
  );
}
