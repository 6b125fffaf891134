import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { Tabs } from "../ui/tabs";
import type { ViewProps } from "./replay-view";
import { STRINGS } from "./strings";
import { ActionsPanel } from "./task/actions-panel";
import { Conversation } from "./task/conversation";
import { ExportPanel } from "./task/export-panel";
import { TaskPanel } from "./task/task-panel";

export interface Panel {
  id: string;
  title: string;
  content: ComponentChildren;
}

/** The panels about the task of the event in view. */
export function taskPanels(view: ViewProps): Panel[] {
  const titles = STRINGS[view.replay.lang].panels;
  return [
    { id: "task", title: titles.task, content: <TaskPanel {...view} /> },
    { id: "conversation", title: titles.conversation, content: <Conversation {...view} /> },
    { id: "actions", title: titles.actions, content: <ActionsPanel {...view} /> },
    { id: "export", title: titles.export, content: <ExportPanel {...view} /> },
  ];
}

interface Props extends ViewProps {
  panels: Panel[];
  selected: string;
  onSelect(id: string): void;
}

/** Shows one of the panels about the event in view. */
export function Details({ replay, panels, selected, onSelect }: Props) {
  const id = useId();
  return (
    <div class="lc-pane lc-details">
      <Tabs label={STRINGS[replay.lang].details} panel={id} tabs={panels} selected={selected} onSelect={onSelect} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div key={selected} id={id} class="lc-panel" role="tabpanel" tabIndex={0} aria-labelledby={`${id}-${selected}`}>
        {panels.find((panel) => panel.id === selected)?.content}
      </div>
    </div>
  );
}
