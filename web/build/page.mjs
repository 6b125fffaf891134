import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { bundle } from "./bundle.mjs";
import { assetPath, webFolder } from "./paths.mjs";

// CodeMirror writes its styles into the page. They cannot load anything, since nothing else here can.
const basePolicy = "default-src 'none'; base-uri 'none'; form-action 'none'; img-src data:";

const allow = (script) => `'sha256-${createHash("sha256").update(script).digest("base64")}'`;

const singleFilePolicy = (scripts) =>
  `${basePolicy}; script-src ${scripts.map(allow).join(" ")} 'wasm-unsafe-eval'; style-src 'unsafe-inline'; worker-src blob:`;

const sitePolicy = (scripts) =>
  `${basePolicy} 'self'; script-src ${["'self'", ...scripts.map(allow)].join(" ")} 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; worker-src 'self' blob:; connect-src 'self'; frame-src 'self'`;

// Within a script element, "<!--" can hide the end tag from the HTML parser.
const inlinable = (js) => js.replaceAll("<!--", "\\x3C!--");
const scriptElements = (scripts) => scripts.map((script) => `<script>${script}</script>`).join("");

function insert(html, place, write) {
  if (!place.test(html)) throw new Error(`a page lacks ${place.source}`);
  return html.replace(place, write);
}

function assemble(template, { policy, head, body = "" }) {
  // The policy binds only what follows it.
  const meta = `<meta http-equiv="Content-Security-Policy" content="${policy}">`;
  const bound = insert(template, /<meta charset="utf-8" ?\/?>/i, (charset) => charset + meta);
  const headed = insert(bound, /<\/head>/, (end) => head + end);
  return insert(headed, /<\/body>/, (end) => body + end);
}

function singleFile(page, { template, firstScripts, js, css }, engine) {
  const script = inlinable(js);
  const html = assemble(template, {
    policy: singleFilePolicy([...firstScripts, script]),
    head: `${scriptElements(firstScripts)}<style>${css}</style>`,
    body: `<script type="text/plain" id="engine">${engine.base64}</script>${scriptElements([script])}`,
  });
  return { [page.file]: html };
}

function pageWithAssets(page, { template, firstScripts, js, css }) {
  const files = {};
  const asset = (extension, content) => {
    const path = assetPath(basename(page.entry).split(".")[0], extension, content);
    files[path] = content;
    return path;
  };
  const head = [
    scriptElements(firstScripts),
    css && `<link rel="stylesheet" href="${asset("css", css)}">`,
    js && `<script defer src="${asset("js", js)}"></script>`,
    page.offline && `<script defer src="offline.js" data-after="${page.offline}"></script>`,
  ];
  files[page.file] = assemble(template, { policy: sitePolicy(firstScripts), head: head.filter(Boolean).join("") });
  return files;
}

/** The files of one page of entries.mjs, by their paths in the site. */
export async function buildPage(page, engine, call) {
  const parts = {
    template: page.render ? await page.render(call) : await readFile(join(webFolder, page.template), "utf8"),
    firstScripts: page.headStart ? [inlinable((await bundle({ entry: "src/engine/head-start.ts" })).js)] : [],
    ...(await bundle({ ...page, root: "../" }, engine)),
  };
  return page.engine === "element" ? singleFile(page, parts, engine) : pageWithAssets(page, parts);
}
