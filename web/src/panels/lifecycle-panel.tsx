import { Lifecycle } from "../lifecycle/lifecycle";
import { engine, engineStatus } from "../shell/engine";
import { lang } from "../shell/language";
import { checkedText, optionsFor, replayedTab, reportOf } from "../workspace/checks";
import { highlight } from "../workspace/editors";
import { store } from "../workspace/store";

export function LifecyclePanel() {
  const tab = replayedTab.value;
  if (engineStatus.value.state === "failed") return null;

  return (
    <Lifecycle
      engine={engine}
      lang={lang.value}
      // A text whose check killed the engine is not tried again here.
      text={reportOf(tab) ? checkedText(tab) : store.results.outcome(tab) ? "" : store.text(tab)}
      options={{ ...optionsFor(tab), task: undefined }}
      message={checkedText("message")}
      position={store.position.value}
      onPosition={(position) => store.setPosition(position)}
      onHighlight={(span) => highlight(tab, span)}
    />
  );
}
