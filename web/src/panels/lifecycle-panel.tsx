import { engine, engineStatus } from "../app/engine";
import { lang } from "../app/language";
import type { Span } from "../engine/api";
import { Lifecycle } from "../lifecycle/lifecycle";
import { DOCUMENT_TABS } from "../share/shared";
import { checkedText, optionsFor } from "../workspace/context";
import { position, replayedTab, sheets, showTab, taskTab } from "../workspace/sheets";

export function LifecyclePanel() {
  const tab = replayedTab.value;
  const sheet = sheets[tab];
  if (engineStatus.value.state === "failed") return null;

  function onPosition(index: number) {
    position.value = index;
    if (taskTab.value) showTab(tab);
  }

  function onHighlight(span: Span | null) {
    for (const other of DOCUMENT_TABS) sheets[other].editor.highlight(other === tab ? span : null);
  }

  return (
    <Lifecycle
      engine={engine}
      lang={lang.value}
      // A text whose check killed the engine is not tried again here.
      text={sheet.report ? checkedText(tab) : sheet.outcome.value ? "" : sheet.text.value}
      options={{ ...optionsFor(tab), task: undefined }}
      message={sheets.message.text.value}
      position={position.value}
      onPosition={onPosition}
      onHighlight={onHighlight}
    />
  );
}
