import { useProblemEvents } from "../panels/lifecycle-panel";
import { ProblemList } from "../problems/problem-list";
import type { Tab } from "../share/shared";
import { t } from "../shell/strings";
import { cardTab, reportOf, taskTab } from "../workspace/checks";
import { profileIsBroken } from "../workspace/profile";
import { store } from "../workspace/store";
import { problemActions } from "./problem-actions";
import { VerdictBar } from "./verdict-bar";

/** The verdict on the tab in front, and its problems. */
export function Results() {
  const tab = store.front.value;
  const report = reportOf(tab);
  const actions = problemActions(tab);
  const { eventOf, goToProblem } = useProblemEvents();
  return (
    <section class="results" aria-label={t.value.results} aria-busy={store.isBeingChecked(tab)}>
      <VerdictBar tab={tab} />
      {profileIsBroken.value && <p class="callout warning">{t.value.profileBroken}</p>}
      {report?.findings.length === 0 && <NoProblems tab={tab} valid={report.valid} />}
      {report && (
        <ProblemList
          key={tab}
          findings={report.findings}
          omitted={report.omitted}
          {...actions}
          eventOf={eventOf}
          onJump={(place) => {
            if (place.input === "text") goToProblem(place.from);
            actions.onJump(place);
          }}
        />
      )}
    </section>
  );
}

/** A text without problems still has no verdict while a tab that it is checked against has errors. */
function NoProblems({ tab, valid }: { tab: Tab; valid: boolean }) {
  const isExample = store.example.value && tab !== "profile";
  if (valid) return <p class="no-problems">{isExample ? t.value.exampleHint : t.value.noProblems}</p>;
  const used = [cardTab.value, taskTab.value, "profile" as const];
  const faulty = used.find((other) => other && reportOf(other)?.errors);
  if (!faulty) return null;
  return (
    <p class="no-problems">
      <button type="button" class="button small" onClick={() => store.showTab(faulty)}>
        {t.value.showErrorsIn(t.value.tabs[faulty])}
      </button>
    </p>
  );
}
