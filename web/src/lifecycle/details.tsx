import { useId, useState } from "preact/hooks";
import type { Action, Frame } from "../engine/api";
import { Tabs } from "../ui/tabs";
import type { Refused } from "./replayer";
import { STRINGS } from "./strings";
import { ActionsPanel, useUnsent } from "./task/actions-panel";
import { Conversation } from "./task/conversation";
import { ExportPanel } from "./task/export-panel";
import { TaskPanel } from "./task/task-panel";
import type { Reader } from "./use-timeline";

export interface PanelProps {
  reader: Reader;
  at: number;
  frame: Frame;
  message: string;
  refused: Refused | null;
  unsent: ReturnType<typeof useUnsent>;
  onAct(action: Action): void;
  onGoTo(index: number): void;
}

const panels = { task: TaskPanel, conversation: Conversation, actions: ActionsPanel, export: ExportPanel };
type PanelName = keyof typeof panels;

/** The panels about the event in view. */
export function Details(props: Omit<PanelProps, "unsent">) {
  const t = STRINGS[props.reader.lang];
  const id = useId();
  const [selected, select] = useState<PanelName>("task");
  const tabs = (Object.keys(panels) as PanelName[]).map((name) => ({ id: name, title: t.panels[name] }));
  const unsent = useUnsent();
  const Panel = panels[selected];
  return (
    <div class="lc-pane lc-details">
      <Tabs<PanelName> label={t.details} panel={id} tabs={tabs} selected={selected} onSelect={select} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div key={selected} id={id} class="lc-panel" role="tabpanel" tabIndex={0} aria-labelledby={`${id}-${selected}`}>
        <Panel {...props} unsent={unsent} />
      </div>
    </div>
  );
}
