import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { bundle } from "./bundle.mjs";
import { assetPath, webFolder } from "./paths.mjs";

// CodeMirror writes its styles into the page. They cannot load anything, since nothing else here can.
const basePolicy = "default-src 'none'; base-uri 'none'; form-action 'none'; img-src data:";

const allow = (script) => `'sha256-${createHash("sha256").update(script).digest("base64")}'`;

const singleFilePolicy = (script) =>
  `${basePolicy}; script-src ${allow(script)} 'wasm-unsafe-eval'; style-src 'unsafe-inline'; worker-src blob:`;

const sitePolicy = (script) =>
  `${basePolicy} 'self'; script-src 'self' ${script ? `${allow(script)} ` : ""}'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; worker-src 'self' blob:; connect-src 'self'; frame-src 'self'`;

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

function singleFile(template, { js, css }) {
  // Within a script element, "<!--" can hide the end tag from the HTML parser.
  const script = js.replaceAll("<!--", "\\x3C!--");
  const policy = singleFilePolicy(script);
  return assemble(template, { policy, head: `<style>${css}</style>`, body: `<script>${script}</script>` });
}

/** The files of one page of entries.mjs, by their paths in the site. */
export async function buildPage(page, engine, call) {
  const template = page.render ? await page.render(call) : await readFile(join(webFolder, page.template), "utf8");
  const { js, css } = page.entry ? await bundle({ ...page, root: "../" }, engine) : {};
  if (page.engine === "inline") return { [page.file]: singleFile(template, { js, css }) };

  const script = page.headStart && (await bundle({ entry: "src/engine/head-start.ts" }, engine)).js;
  const files = {};
  const asset = (extension, content) => {
    const path = assetPath(basename(page.entry).split(".")[0], extension, content);
    files[path] = content;
    return path;
  };
  const head = [
    script && `<script>${script}</script>`,
    css && `<link rel="stylesheet" href="${asset("css", css)}">`,
    js && `<script defer src="${asset("js", js)}"></script>`,
    page.offline && '<script defer src="offline.js"></script>',
  ];
  return {
    ...files,
    [page.file]: assemble(template, { policy: sitePolicy(script), head: head.filter(Boolean).join("") }),
  };
}
