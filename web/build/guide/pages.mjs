import { fileOf } from "./layout.mjs";
import { renderRules } from "./rules.mjs";
import { renderTutorial } from "./tutorial.mjs";

/** The tutorial and the rule reference in both languages, as entries of the site. */
export const guidePages = ["en", "zh"].flatMap((lang) =>
  Object.entries({ tutorial: renderTutorial, rules: renderRules }).map(([page, render]) => ({
    file: fileOf(page, lang),
    render: (call) => render(lang, call),
    entry: "src/guide/guide.ts",
    offline: page === "tutorial" ? "verdict" : "load",
  })),
);
