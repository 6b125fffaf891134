import { EngineFault } from "../engine/fault";
import { VerdictText } from "../problems/verdict";
import type { Tab } from "../share/shared";
import { engine, engineStatus, reasonOf } from "../shell/engine";
import { t } from "../shell/strings";
import { checkAgain } from "../workspace/checks";
import { store } from "../workspace/store";

/** Says why a tab has no report. */
export function NoVerdict({ tab }: { tab: Tab }) {
  const words = t.value;
  const status = engineStatus.value;
  const outcome = store.results.outcome(tab);
  if (status.state === "failed") {
    return <Failure title={words.loadFailed} detail={status.reason} action={words.retry} run={loadAgain} />;
  }
  if (outcome && !outcome.report) {
    const { failure } = outcome;
    const [title, detail] =
      failure instanceof EngineFault
        ? [words.faults[failure.fault.kind], words.restarted(failure.fault.detail.slice(0, 200))]
        : [words.checkFailed, reasonOf(failure)];
    return <Failure title={title} detail={detail} action={words.retry} run={checkAgain} />;
  }
  if (status.state === "loading") {
    return (
      <>
        <VerdictText tone="pending" title={words.loading} detail={words.loadingHint} />
        <progress class="loading" aria-label={words.loading} value={status.progress} />
      </>
    );
  }
  if (store.sheet(tab).doc.length === 0)
    return <VerdictText tone="pending" title={words.empty} detail={words.emptyHint} />;
  return <VerdictText tone="pending" title={words.checking} detail="" />;
}

function loadAgain(): void {
  engine.retry();
  checkAgain();
}

function Failure({ title, detail, action, run }: { title: string; detail: string; action: string; run(): void }) {
  return (
    <>
      <VerdictText tone="error" title={title} detail={detail} />
      <button type="button" class="button" onClick={run}>
        {action}
      </button>
    </>
  );
}
