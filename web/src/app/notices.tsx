import { useEffect } from "preact/hooks";
import { notice, notify } from "../shell/notices";
import { t } from "../shell/strings";
import { Icon, IconButton } from "../ui/icon";

/** Shows the latest notice. An error stays until it is dismissed. */
export function Notices() {
  const shown = notice.value;
  useEffect(() => {
    if (!shown || shown.tone === "error" || shown.notes?.length) return;
    const timer = setTimeout(notify, shown.action ? 10_000 : 4000);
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
          <div class="notice-text">
            {shown.text}
            {shown.notes?.map((note) => (
              <p key={note} class="muted">
                {note}
              </p>
            ))}
          </div>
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
