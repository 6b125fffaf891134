import type { Lang, TaskView } from "../engine/api";
import { Icon } from "../ui/icon";
import type { Run } from "./replayer";
import { STRINGS } from "./strings";

interface Props {
  lang: Lang;
  run: Run;
  task: TaskView | null;
  onGoTo(index: number): void;
  onUndo(count: number): void;
}

/** Which task is in view, the path that it took, and the way back from steps made by hand. */
export function TaskBar({ lang, run, task, onGoTo, onUndo }: Props) {
  const t = STRINGS[lang];
  const { tasks } = run.timeline;
  const made = run.fork?.steps.length ?? 0;
  const listed = tasks.findIndex(({ id }) => id === task?.id);
  const shortName = (name: string) => run.machine.states.find((state) => state.name === name)?.short ?? name;

  // Not `disabled`, which would drop the focus just as the last step is taken back.
  const undoButton = (icon: "undo" | "reset", label: string, count: number) => (
    <button type="button" class="button quiet small" aria-disabled={made === 0} onClick={() => made && onUndo(count)}>
      <Icon name={icon} />
      {label}
    </button>
  );

  return (
    <div class="lc-bar">
      {tasks.length > 1 ? (
        <select
          class="field lc-task"
          aria-label={t.task}
          value={listed}
          onChange={(event) => onGoTo(tasks[Number(event.currentTarget.value)]?.last ?? 0)}
        >
          {listed < 0 && <option value={-1}>{task?.id ?? "—"}</option>}
          {tasks.map(({ id }, index) => (
            <option key={id} value={index}>
              {id}
            </option>
          ))}
        </select>
      ) : (
        <strong class="lc-task" title={task?.id}>
          {task?.id ?? "—"}
        </strong>
      )}
      <div class="lc-path">
        <ol aria-label={t.path}>
          {task && task.pathOmitted > 0 && <li>…</li>}
          {task?.path.map((name, index) => (
            <li key={index}>{shortName(name)}</li>
          ))}
        </ol>
      </div>
      {undoButton("undo", t.stepBack, 1)}
      {undoButton("reset", t.reset, made)}
    </div>
  );
}
