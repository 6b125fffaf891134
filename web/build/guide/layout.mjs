import { readFileSync } from "node:fs";
import { join } from "node:path";
import { webFolder } from "../paths.mjs";
import { html } from "./html.mjs";

const [, logo] = /<link rel="icon" href="([^"]+)"/.exec(readFileSync(join(webFolder, "index.html"), "utf8"));

const WORDS = {
  en: { tag: "en", tutorial: "Tutorial", rules: "Rules", open: "Open the playground", contents: "On this page" },
  zh: { tag: "zh-Hans", tutorial: "教程", rules: "规则", open: "打开演练场", contents: "本页目录" },
};
const OTHER = { en: { lang: "zh", name: "中文" }, zh: { lang: "en", name: "English" } };

export const fileOf = (page, lang) => (lang === "en" ? `${page}.html` : `${page}.${lang}.html`);

export const playgroundIn = (lang) => (lang === "en" ? "index.html" : `index.html?lang=${lang}`);

/** The frame of the tutorial and the rule reference. `contents` is the list of links beside the text. */
export function layout({ page, lang, contents, body }) {
  const words = WORDS[lang];
  const other = OTHER[lang];
  const link = (name) =>
    html`<a class="tab" href="${fileOf(name, lang)}" ${name === page && html`aria-current="page"`}>${words[name]}</a>`;
  return html`<!doctype html>
<html lang="${words.tag}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${words[page]} · A2A Playground</title>
<link rel="icon" href="${logo}">
</head>
<body>
<header class="guide-header">
  <a class="guide-name" href="${playgroundIn(lang)}"><img src="${logo}" alt="" width="22" height="22">A2A Playground</a>
  <nav aria-label="A2A Playground">${link("tutorial")}${link("rules")}</nav>
  <a class="button quiet guide-language" href="${fileOf(page, other.lang)}" lang="${WORDS[other.lang].tag}">${other.name}</a>
  <a class="button primary" href="${playgroundIn(lang)}">${words.open}</a>
</header>
<div class="guide">
  <details class="guide-contents" open>
    <summary>${words.contents}</summary>
    <nav aria-label="${words.contents}">${contents}</nav>
  </details>
  <main>${body}</main>
</div>
</body>
</html>
`.source;
}
