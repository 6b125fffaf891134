import type { ComponentType } from "preact";
import type { Lang } from "../engine/api";
import { lang } from "../shell/language";
import { Tabs } from "../ui/tabs";
import { store } from "../workspace/store";
import { ComparePanel } from "./compare-panel";
import { LifecyclePanel } from "./lifecycle-panel";
import { PreviewPanel } from "./preview-panel";
import { SignaturePanel } from "./signature-panel";

interface Panel {
  id: string;
  title: Record<Lang, string>;
  /** Reads the tabs from `workspace/`, and asks the engine with `useAnswer`. */
  View: ComponentType;
  /** It has state of its own, so it stays, hidden, while another panel is in front. */
  stays?: boolean;
}

/** The panels under the problems. To add one, add a line. */
const PANELS: Panel[] = [
  { id: "lifecycle", title: { en: "Lifecycle", zh: "生命周期" }, View: LifecyclePanel, stays: true },
  { id: "preview", title: { en: "Card preview", zh: "名片预览" }, View: PreviewPanel },
  { id: "signatures", title: { en: "Signatures", zh: "签名" }, View: SignaturePanel },
  { id: "compare", title: { en: "Compare", zh: "比较" }, View: ComparePanel },
];

export function Panels() {
  const selected = store.panel.value;
  const label = { en: "Views", zh: "视图" }[lang.value];
  return (
    <section class="panels" aria-label={label}>
      <div class="pane-bar">
        <Tabs
          label={label}
          panel="panel"
          tabs={PANELS.map(({ id, title }) => ({ id, title: title[lang.value] }))}
          selected={selected}
          onSelect={(panel) => store.showPanel(panel)}
        />
      </div>
      <div id="panel" class="panel" role="tabpanel" aria-labelledby={`panel-${selected}`}>
        {PANELS.filter(({ id, stays }) => stays || id === selected).map(({ id, View }) => (
          <div key={id} class="panel-view" hidden={id !== selected}>
            <View />
          </div>
        ))}
      </div>
    </section>
  );
}
