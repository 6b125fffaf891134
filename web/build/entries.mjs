// What the site consists of. Paths of sources are relative to web/, and every `file` lies in the site's root.

import { guidePages } from "./guide/pages.mjs";

/**
 * A page is a `template`, or the HTML that `render(call)` returns; `call(operation, args)` asks the engine.
 * The build adds the Content-Security-Policy, and the script and styles of `entry` if there is one.
 * `engine` names the module of src/engine/source that finds the engine; with `element` the page is one file.
 * With `headStart`, the engine's worker starts before the page's script has arrived.
 * A visit to an `offline` page stores the site, but for what is `unstored`, after the page's "load" or first "verdict".
 */
export const pages = [
  {
    file: "index.html",
    template: "index.html",
    entry: "src/main.tsx",
    engine: "file",
    headStart: true,
    offline: "verdict",
  },
  {
    file: "a2a-playground.html",
    template: "index.html",
    entry: "src/main.tsx",
    engine: "element",
    headStart: true,
  },
  { file: "embed.html", template: "embed.html", entry: "src/embed/frame.ts", engine: "script" },
  ...guidePages,
];

/** Scripts that others load by a fixed name. They are classic scripts unless `format` says otherwise. */
export const scripts = [
  { file: "a2a.js", entry: "src/library/a2a.ts", engine: "inline", format: "esm", unstored: true },
  { file: "embed.js", entry: "src/embed/embed.ts" },
  { file: "embed-view.js", entry: "src/embed/view.ts", engine: "script" },
];
