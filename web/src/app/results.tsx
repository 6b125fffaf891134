import { useProblemEvents } from "../panels/lifecycle-panel";
import { ProblemList } from "../problems/problem-list";
import { t } from "../shell/strings";
import { reportOf } from "../workspace/checks";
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
  const isExample = store.example.value && tab !== "profile";
  return (
    <section class="results" aria-label={t.value.results} aria-busy={store.isBeingChecked(tab)}>
      <VerdictBar tab={tab} />
      {profileIsBroken.value && <p class="callout warning">{t.value.profileBroken}</p>}
      {report?.findings.length === 0 && (
        <p class="no-problems">{isExample ? t.value.exampleHint : t.value.noProblems}</p>
      )}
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
