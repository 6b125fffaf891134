// The rule reference, drawn from the engine's own declarations at build time.

import { html } from "./html.mjs";
import { layout, playgroundIn } from "./layout.mjs";

const WORDS = {
  en: {
    title: "Rules",
    lead: (count) => `The ${count} rules that the playground and the command line apply, with examples.`,
    filter: "Search by a rule’s name, its message or its example",
    none: "No rule matches.",
    matches: "Matching rules",
    severities: { error: "error", warning: "warning", info: "note" },
    groups: { error: "Errors", warning: "Warnings", info: "Notes" },
    meanings: {
      error: "These break a requirement of the specification or of the active profile, or cannot work.",
      warning: "These go against a recommendation, are probably mistakes, or are read differently by the SDKs.",
      info: "These only explain.",
    },
    section: (number) => `Specification §${number}`,
    examples: { bad: "Reported", good: "Not reported" },
    open: "Open in playground",
    options: {
      as: "Type",
      protocol: "Version",
      profile: "Profile",
      card: "Against this card",
      task: "Against this task",
    },
  },
  zh: {
    title: "规则",
    lead: (count) => `演练场和命令行使用的全部 ${count} 条规则，附有正反示例。`,
    filter: "按规则名称、提示信息或示例搜索",
    none: "没有匹配的规则。",
    matches: "匹配的规则",
    severities: { error: "错误", warning: "警告", info: "提示" },
    groups: { error: "错误", warning: "警告", info: "提示" },
    meanings: {
      error: "违反了规范或当前规则集的硬性要求，或者根本无法工作。",
      warning: "违反了规范的建议、很可能是笔误，或者各 SDK 的理解不一致。",
      info: "仅作说明。",
    },
    section: (number) => `规范 §${number}`,
    examples: { bad: "会报告", good: "不会报告" },
    open: "在演练场中打开",
    options: { as: "类型", protocol: "版本", profile: "规则集", card: "对照的名片", task: "对照的任务" },
  },
};

/** Backticks in the engine's texts enclose code. */
const prose = (text) => text.split("`").map((piece, index) => (index % 2 ? html`<code>${piece}</code>` : piece));

// The line break after the tag is the one that HTML drops, so that one which opens the text is kept.
const code = (text) => html`<pre tabindex="0">\n${text}</pre>`;

function option(label, value) {
  if (value.length < 40) return html`<p>${label} <code>${value}</code></p>`;
  return html`<details><summary>${label}</summary>${code(value)}</details>`;
}

function withPlaceMarked(text, finding) {
  if (finding?.input !== "text") return text;
  const { from, to } = finding;
  return html`${text.slice(0, from)}<mark>${text.slice(from, to)}</mark>${text.slice(to)}`;
}

function example(rule, side, { lang, words, check }) {
  if (!rule[side]) return "";
  const { text, options } = rule[side];
  const finding = check(rule[side]).findings.find((each) => each.rule === rule.id);
  return html`<figure class="rule-example ${side === "bad" ? rule.severity : "ok"}">
<figcaption><strong>${words.examples[side]}</strong>
<a href="${playgroundIn(lang)}#rule=${rule.id}/${side}">${words.open}</a></figcaption>
${code(withPlaceMarked(text, finding))}
${finding && html`<p class="rule-message">${finding.message}</p>`}
${Object.entries(words.options).map(([name, label]) => options[name] && option(label, options[name]))}
</figure>`;
}

function article(rule, page) {
  const { words } = page;
  return html`<article class="rule" id="${rule.id}">
<h3><a href="#${rule.id}">${prose(rule.title)}</a></h3>
<p class="rule-facts"><span class="chip ${rule.severity}">${words.severities[rule.severity]}</span>
<code>${rule.id}</code> <span>A2A ${rule.versions.join(", ")}</span>
${rule.spec && html`<span>${words.section(rule.spec)}</span>`}</p>
<p>${prose(rule.explanation)}</p>
<div class="rule-examples">${["bad", "good"].map((side) => example(rule, side, page))}</div>
</article>`;
}

export function renderRules(lang, call) {
  const words = WORDS[lang];
  const rules = call("rules", { lang }).toSorted((a, b) => a.id.localeCompare(b.id, "en"));
  const check = ({ text, options }) => call("check", { ...options, text, lang });
  const groups = Object.keys(words.groups).map((severity) => ({
    severity,
    members: rules.filter((rule) => rule.severity === severity),
  }));
  return layout({
    page: "rules",
    lang,
    contents: groups.map(
      ({ severity, members }) => html`<div class="rule-group"><strong>${words.groups[severity]}</strong>
${members.map(({ id }) => html`<a href="#${id}" data-rule="${id}"><code>${id}</code></a>`)}</div>`,
    ),
    body: html`<h1>${words.title}</h1>
<p class="guide-lead">${words.lead(rules.length)}</p>
<input class="field rule-filter" type="search" aria-label="${words.filter}" placeholder="${words.filter}">
${groups.map(
  ({ severity, members }) => html`<section class="rule-group">
<h2>${words.groups[severity]}</h2><p class="muted">${words.meanings[severity]}</p>
${members.map((rule) => article(rule, { lang, words, check }))}</section>`,
)}
<section class="rule-group rule-matches"><h2>${words.matches}</h2></section>
<p class="rule-none muted" role="status"><span hidden>${words.none}</span></p>`,
  });
}
