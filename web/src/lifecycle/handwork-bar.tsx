import { Icon, type IconName } from "../ui/icon";
import { STRINGS } from "./strings";
import type { OpenReplay } from "./use-timeline";

/** Undo, redo and reset of the actions by hand, once there are any. */
export function HandworkBar({ replay: { lang, run, history, replayer } }: { replay: OpenReplay }) {
  const t = STRINGS[lang];
  const canReset = run.handwork !== undefined;
  const canUndo = canReset || history.past.length > 0;
  const canRedo = history.future.length > 0;
  if (!canUndo && !canRedo) return null;
  return (
    <div class="lc-handwork">
      <HistoryButton icon="undo" label={t.stepBack} enabled={canUndo} onClick={() => replayer.undo()} />
      <HistoryButton icon="redo" label={t.redo} enabled={canRedo} onClick={() => replayer.redo()} />
      <HistoryButton icon="reset" label={t.reset} enabled={canReset} onClick={() => replayer.reset()} />
    </div>
  );
}

/** Not `disabled`, which would drop the focus just as the last action is taken back. */
function HistoryButton(props: { icon: IconName; label: string; enabled: boolean; onClick(): void }) {
  const { icon, label, enabled, onClick } = props;
  return (
    <button type="button" class="button quiet small" title={label} aria-disabled={!enabled} onClick={onClick}>
      <Icon name={icon} />
      <span>{label}</span>
    </button>
  );
}
