import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { open, requireFromWeb, withBrowser } from "../support/browser.mjs";
import { card, pretty } from "../support/documents.mjs";
import { dist, save, schemaOf, scratch } from "../support/product.mjs";
import { bytes, goal, ratio, table, time } from "../support/table.mjs";
import { median } from "../support/timing.mjs";

const types = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".wasm": "application/wasm" };

function buildMonaco() {
  const outdir = join(scratch, "monaco");
  requireFromWeb("esbuild").buildSync({
    absWorkingDir: fileURLToPath(new URL("..", import.meta.url)),
    entryPoints: { page: "peers/monaco-page.mjs", worker: "monaco-editor/languages/features/json/json.worker.js" },
    define: { SCHEMA: schemaOf("AgentCard"), CARD: JSON.stringify(pretty(card(4, 1, true))) },
    loader: { ".ttf": "file" },
    bundle: true,
    minify: true,
    logLevel: "error",
    outdir,
  });
  const head = '<!doctype html><meta charset="utf-8"><link rel="stylesheet" href="page.css">';
  save("monaco/index.html", `${head}<body style="height: 100vh"><script src="page.js"></script>`);
  return outdir;
}

/** Serves a folder as a CDN would, compressed beforehand, and counts the bytes that it sends. */
async function serve(folder) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => statSync(join(folder, name)).isFile());
  const files = new Map(names.map((name) => [`/${name}`, gzipSync(readFileSync(join(folder, name)))]));
  const site = { sent: 0, times: [] };
  const server = createServer(({ url }, response) => {
    if (!files.has(url)) return void response.writeHead(404).end();
    site.sent += files.get(url).length;
    response
      .writeHead(200, { "Content-Type": types[extname(url)] ?? "", "Content-Encoding": "gzip" })
      .end(files.get(url));
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  site.url = `http://127.0.0.1:${server.address().port}/index.html`;
  return site;
}

export default async function () {
  const visits = 7;
  const sites = [await serve(dist), await serve(buildMonaco())];
  await withBrowser(async (browser) => {
    for (let visit = 0; visit < visits; visit++) {
      for (const site of sites) {
        const { page, ms } = await open(browser, site.url);
        site.times.push(ms);
        await page.close();
      }
    }
  });
  const [ours, monaco] = sites.map(({ times }) => median(times));
  const row = table("Cold load in Chromium, over loopback", "Measure", "Ours", "Minimal Monaco page", "Lead", "Goal");
  row("To the first verdict", time(ours), time(monaco), ratio(monaco / ours), goal("3×", monaco / ours >= 3));
  row("Transferred, gzip", ...sites.map(({ sent }) => bytes(sent / visits)), ratio(sites[1].sent / sites[0].sent), "");
}
