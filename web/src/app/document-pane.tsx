import { resendIn } from "../connect/resend";
import type { BriefReport } from "../engine/api";
import { TrafficPanel } from "../panels/lifecycle-panel";
import { TABS, type Tab } from "../share/shared";
import { t } from "../shell/strings";
import { Icon } from "../ui/icon";
import { Tabs } from "../ui/tabs";
import { reportOf } from "../workspace/checks";
import { store } from "../workspace/store";
import { EditorBar } from "./editor-bar";
import { EditorHost } from "./editor-host";
import { FileDrop } from "./file-drop";
import { OpenFileButton } from "./open-file";
import { problemActions } from "./problem-actions";
import { VerdictBar } from "./verdict-bar";

/** The tabs, with the one in front as text or as traffic. */
export function DocumentPane() {
  const tab = store.front.value;
  const showsTraffic = store.showsTraffic(tab);
  return (
    <section class="document-pane" aria-label={t.value.documents}>
      <div class="pane-bar document-bar">
        <Tabs
          label={t.value.documents}
          panel="editor"
          tabs={TABS.map((id) => ({ id, title: <TabTitle tab={id} /> }))}
          selected={tab}
          onSelect={(chosen) => store.showTab(chosen)}
        />
        {store.holdsTraffic(tab) && <ViewSwitch tab={tab} />}
        {showsTraffic && (
          <>
            <OpenFileButton />
            <div class="traffic-verdict" aria-busy={store.isBeingChecked(tab)}>
              <VerdictBar tab={tab} />
            </div>
          </>
        )}
      </div>
      <div id="editor" class="document" role="tabpanel" tabIndex={-1} aria-labelledby={`editor-${tab}`}>
        {showsTraffic ? (
          <TrafficPanel actions={problemActions(tab)} onResend={resendIn(tab)} />
        ) : (
          <EditorHost tab={tab} />
        )}
      </div>
      {!showsTraffic && <EditorBar />}
      <FileDrop />
    </section>
  );
}

function ViewSwitch({ tab }: { tab: Tab }) {
  const shown = store.showsTraffic(tab) ? "traffic" : "text";
  return (
    <fieldset class="segmented" aria-label={t.value.view}>
      {(["traffic", "text"] as const).map((view) => (
        <button key={view} type="button" aria-pressed={view === shown} onClick={() => store.setView(tab, view)}>
          {t.value.views[view]}
        </button>
      ))}
    </fieldset>
  );
}

function TabTitle({ tab }: { tab: Tab }) {
  const report = reportOf(tab);
  return (
    <>
      {t.value.tabs[tab]}
      {report && <ProblemCount report={report} />}
    </>
  );
}

function ProblemCount({ report: { valid, errors, warnings } }: { report: BriefReport }) {
  const count = errors + warnings;
  if (count === 0) {
    // Without an error of its own, a text fails only for what it is checked against.
    const label = valid ? t.value.problemCount(0) : t.value.noVerdict;
    return (
      <span class={valid ? "chip tab-count ok" : "chip tab-count"} role="img" aria-label={label}>
        {valid ? <Icon name="check" /> : "?"}
      </span>
    );
  }
  return (
    <span class={`chip tab-count ${errors ? "error" : "warning"}`} role="img" aria-label={t.value.problemCount(count)}>
      {count > 999 ? "999+" : count}
    </span>
  );
}
