import { useLayoutEffect, useRef } from "preact/hooks";
import { TABS, type Tab } from "../share/shared";
import { t } from "../shell/strings";
import { Icon } from "../ui/icon";
import { Tabs } from "../ui/tabs";
import { reportOf } from "../workspace/checks";
import { editors } from "../workspace/editors";
import { store } from "../workspace/store";
import { EditorBar } from "./editor-bar";
import { FileDrop } from "./file-drop";

export function EditorPane() {
  const host = useRef<HTMLDivElement>(null);
  const { view } = editors[store.front.value].editor;
  useLayoutEffect(() => {
    host.current?.append(view.dom);
    return () => {
      // A detached element forgets how far it was scrolled.
      const effects = view.scrollSnapshot();
      view.dom.remove();
      view.dispatch({ effects });
    };
  }, [view]);

  return (
    <section class="editor-pane" aria-label={t.value.documents}>
      <div class="pane-bar">
        <Tabs
          label={t.value.documents}
          panel="editor"
          tabs={TABS.map((id) => ({ id, title: <TabTitle tab={id} /> }))}
          selected={store.front.value}
          onSelect={(tab) => store.showTab(tab)}
        />
      </div>
      <div ref={host} id="editor" class="editor-host" role="tabpanel" aria-labelledby={`editor-${store.front.value}`} />
      <EditorBar />
      <FileDrop />
    </section>
  );
}

function TabTitle({ tab }: { tab: Tab }) {
  const report = reportOf(tab);
  const count = report ? report.errors + report.warnings : 0;
  return (
    <>
      {t.value.tabs[tab]}
      {report && (
        <span
          class={`chip tab-count ${report.errors ? "error" : count ? "warning" : "ok"}`}
          role="img"
          aria-label={t.value.problemCount(count)}
        >
          {count > 999 ? "999+" : count || <Icon name="check" />}
        </span>
      )}
    </>
  );
}
