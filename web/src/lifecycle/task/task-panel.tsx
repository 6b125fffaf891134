import { CopyButton } from "../../ui/copy-button";
import type { ViewProps } from "../replay-view";
import { STRINGS } from "../strings";
import { JsonText } from "./json-text";
import { useReveal } from "./use-reveal";

/** The task as a client holds it, and what the event in view changed. */
export function TaskPanel({ replay, cursor: { at }, frame: { task } }: ViewProps) {
  const { engine, lang, run } = replay;
  const t = STRINGS[lang];
  const content = useReveal("mark", task);
  if (!task) return <p class="lc-empty">{t.noTask}</p>;

  const changes = task.changes.map(({ description }) => description).join(" · ") || t.unchanged;
  const whole = async () => (await engine.call("snapshot", { handle: run.timeline.handle, at })).text;
  return (
    <div ref={content}>
      <div class="lc-panel-bar">
        <span class="lc-changes" title={changes}>
          {changes}
        </span>
        <CopyButton lang={lang} label={t.copyTask} text={whole} class="quiet small square" />
      </div>
      <JsonText json={task.json} marked={task.changes} />
      {task.abridged && <p class="lc-aside">{t.abridged}</p>}
    </div>
  );
}
