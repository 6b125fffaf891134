// The script of the tutorial and the rule reference. Both read well without it.

import "../app/theme";
import "./guide.css";

function filterRules(query: string) {
  const words = query.toLowerCase().split(/\s+/);
  for (const link of document.querySelectorAll<HTMLElement>("[data-rule]")) {
    const rule = document.getElementById(link.dataset.rule ?? "") as HTMLElement;
    // Examples are left out: nearly all of them hold the same common names.
    const prose = [...rule.querySelectorAll(":scope > :is(h3, p)")].map((part) => part.textContent).join(" ");
    link.hidden = rule.hidden = !words.every((word) => prose.toLowerCase().includes(word));
  }
  const anyLeft = document.querySelector(".rule:not([hidden])") !== null;
  document.querySelector(".rule-none span")?.toggleAttribute("hidden", anyLeft);
}

const filter = document.querySelector<HTMLInputElement>(".rule-filter");
filter?.addEventListener("input", () => filterRules(filter.value));
