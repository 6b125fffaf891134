import type { ComponentChildren } from "preact";
import { Icon } from "../ui/icon";
import { Path } from "./path";
import type { ViewProps } from "./replay-view";
import { STRINGS } from "./strings";

interface Props extends ViewProps {
  folded: boolean;
  onFold(folded: boolean): void;
  children: ComponentChildren;
}

/** The head of the diagram: which task is in view, and the path that it took. */
export function TaskBar({ replay, cursor, frame: { task }, folded, onFold, children }: Props) {
  const { lang, run, replayer } = replay;
  const t = STRINGS[lang];
  const followed = task?.key === run.selection.follow;
  const shortName = (name: string) => run.machine.states.find((state) => state.name === name)?.short ?? name;

  function toggleFollow() {
    replay.goTo(cursor.at);
    replayer.setFilter({ follow: task && !followed ? task.key : "" });
  }

  return (
    <div class="lc-bar">
      <button
        type="button"
        class="button quiet small lc-fold"
        aria-label={t.diagram}
        title={t.diagram}
        aria-expanded={!folded}
        onClick={() => onFold(!folded)}
      >
        <Icon name="down" />
        {folded && t.diagramShort}
      </button>
      {task ? (
        <strong class="lc-task" title={task.id}>
          {task.shortId}
        </strong>
      ) : (
        <span class="lc-no-task">{t.noTaskShort}</span>
      )}
      {task && run.timeline.tasks.length > 1 && (
        <button
          type="button"
          class="button quiet small square lc-toggle"
          aria-label={t.followThis}
          title={t.followThis}
          aria-pressed={followed}
          onClick={toggleFollow}
        >
          <Icon name="filter" />
        </button>
      )}
      <Path label={t.path} states={task?.path.map(shortName) ?? []} omitted={task?.pathOmitted ?? 0} />
      {children}
    </div>
  );
}
