import { useEffect } from "preact/hooks";
import { notice, notify } from "../shell/notices";
import { t } from "../shell/strings";
import { Icon, IconButton } from "../ui/icon";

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
