import { Explanation } from "../panels/explanation";
import type { ProblemActions } from "../problems/problem";
import type { Tab } from "../share/shared";
import { lang } from "../shell/language";
import { cardTab, taskTab } from "../workspace/checks";
import { reveal } from "../workspace/editors";
import { applyFix } from "../workspace/fixes";

/** What can be done with a tab's problems, wherever they are listed. */
export function problemActions(tab: Tab): ProblemActions {
  return {
    lang: lang.value,
    onJump(place) {
      const holders = { text: tab, card: cardTab.value, task: taskTab.value, profile: "profile" as const };
      reveal(holders[place.input] ?? tab, place);
    },
    onFix: (fix) => applyFix(tab, fix),
    explain: (finding) => <Explanation finding={finding} />,
  };
}
