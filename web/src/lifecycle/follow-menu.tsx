import type { Thread } from "../engine/api";
import type { ViewProps } from "./replay-view";
import { STRINGS } from "./strings";

/** Chooses the task or context to follow. It is there only if there is something to leave out. */
export function FollowMenu({ replay, frame: { task } }: ViewProps) {
  const { run, lang, replayer } = replay;
  const t = STRINGS[lang];
  const { tasks, contexts } = run.timeline;
  const { follow } = run.selection;
  if (tasks.length < 2 && contexts.length < 2 && !follow) return null;

  const threads = [...tasks, ...contexts];
  // The lists end at 1,000, and the followed task may lie beyond.
  const unlisted = task?.key === follow && !threads.some(({ key }) => key === follow);

  function choose(key: string) {
    replayer.setFilter({ follow: key });
    const thread = threads.find((candidate) => candidate.key === key);
    if (thread) replay.goTo(thread.first);
  }

  return (
    <select
      class={`field lc-follow ${follow ? "active" : ""}`}
      aria-label={t.follow}
      value={follow}
      onChange={(event) => choose(event.currentTarget.value)}
    >
      <option value="">{t.allTasks}</option>
      {unlisted && <option value={follow}>{`${t.task} ${task.shortId}`}</option>}
      <Options label={t.tasks} kind={t.task} threads={tasks} />
      <Options label={t.contexts} kind={t.context} threads={contexts} />
    </select>
  );
}

function Options({ label, kind, threads }: { label: string; kind: string; threads: Thread[] }) {
  if (threads.length === 0) return null;
  return (
    <optgroup label={label}>
      {threads.map(({ key, shortId, summary }) => (
        <option key={key} value={key}>
          {[`${kind} ${shortId}`, summary].filter(Boolean).join(" · ")}
        </option>
      ))}
    </optgroup>
  );
}
