// The tutorial's text is in src/guide, one file for each language; its examples are written once.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { webFolder } from "../paths.mjs";
import { html, Markup } from "./html.mjs";
import { fileOf, layout } from "./layout.mjs";
import { examplesIn } from "./tutorial-examples.mjs";

export async function renderTutorial(lang) {
  const examples = examplesIn(lang);
  const text = await readFile(join(webFolder, "src/guide", fileOf("tutorial", lang)), "utf8");
  const body = text.replace(
    /(<a2a-playground id="([\w-]+)"[^>]*>)\s*/g,
    (_, tag, id) => tag + html`<pre>${examples[id]}</pre>`.source,
  );
  const headings = [...text.matchAll(/<h2 id="([\w-]+)">([^<]+)/g)];
  return layout({
    page: "tutorial",
    lang,
    contents: headings.map(([, id, title]) => html`<a href="#${id}">${title}</a>`),
    body: new Markup(`${body}<script defer src="embed.js"></script>`),
  });
}
