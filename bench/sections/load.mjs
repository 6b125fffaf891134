import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { startMeteredHost } from "../../web/tests/support/metered-host.mjs";
import { requireFromWeb, withBrowser } from "../support/browser.mjs";
import { card, pretty } from "../support/documents.mjs";
import { dist, fileUrl, save, schemaOf, scratch } from "../support/product.mjs";
import { goal, ratio, table, time } from "../support/table.mjs";
import { median } from "../support/timing.mjs";

const link = { bitsPerSecond: 10e6, latencyMs: 50 };
const rounds = 7;
// A new window first loads Chromium's own interface, which would take a core from the page.
const settleMs = 2000;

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

/** Runs in the page: pastes as soon as there is an editor, and marks the frame that shows the text. */
function pasteAtOnce() {
  const observer = new MutationObserver(() => {
    const editor = document.querySelector("#editor .cm-content");
    if (!editor) return;
    observer.disconnect();
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", '{"pasted": true}');
    // In a task of its own, as a user's paste would be.
    setTimeout(() => {
      editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
      const markIfShown = () => {
        const isShown = document.querySelector("#editor .cm-content").textContent.includes("pasted");
        const hasProgress = document.querySelector("progress, [role=progressbar]")?.checkVisibility();
        if (isShown && hasProgress) setTimeout(() => performance.mark("pasted"));
        else requestAnimationFrame(markIfShown);
      };
      requestAnimationFrame(markIfShown);
    });
  });
  observer.observe(document, { childList: true, subtree: true });
}

/** Milliseconds from the navigation of a new tab to a mark. */
async function visit(profile, url, mark = "first-verdict") {
  const page = await profile.newPage();
  await page.waitForTimeout(settleMs);
  await page.goto(url, { waitUntil: "commit" });
  return page.evaluate(
    (mark) =>
      new Promise((resolve, reject) => {
        const observer = new PerformanceObserver((marks) => {
          for (const { startTime } of marks.getEntriesByName(mark)) resolve(startTime);
        });
        observer.observe({ type: "mark", buffered: true });
        setTimeout(() => reject(new Error(`the page never marked ${mark}`)), 60_000);
      }),
    mark,
  );
}

/** Every measure starts with an empty cache, and service workers are on. */
async function inNewProfile(browser, measure) {
  const profile = await browser.newContext({ viewport: { width: 1440, height: 900 }, locale: "en-US" });
  const result = await measure(profile);
  await profile.close();
  return result;
}

async function firstAndSecondVisit(profile, url) {
  const first = await visit(profile, url);
  const [page] = profile.pages();
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  await page.close();
  return { first, second: await visit(profile, url) };
}

async function earliestPaste(profile, url) {
  await profile.addInitScript(pasteAtOnce);
  return visit(profile, url, "pasted");
}

export default async function () {
  const ourHost = await startMeteredHost(dist, link);
  const monacoHost = await startMeteredHost(buildMonaco(), link);
  const ours = `${ourHost.url}index.html`;
  const results = [];
  await withBrowser(async (browser) => {
    for (let round = 0; round < rounds; round++) {
      results.push({
        ...(await inNewProfile(browser, (profile) => firstAndSecondVisit(profile, ours))),
        monaco: await inNewProfile(browser, (profile) => visit(profile, `${monacoHost.url}index.html`)),
        paste: await inNewProfile(browser, (profile) => earliestPaste(profile, ours)),
        file: await inNewProfile(browser, (profile) => visit(profile, fileUrl("a2a-playground.html"))),
      });
    }
  });
  await Promise.all([ourHost.close(), monacoHost.close()]);

  const middle = (name) => median(results.map((result) => result[name]));
  const title = "Loading in Chromium at 10 Mbit/s and 50 ms, from a host that compresses only text";
  const row = table(title, "Measure", "Ours", "Minimal Monaco page", "Lead", "Goal");
  const limitRow = (label, ms, limitMs) => row(label, time(ms), "", "", goal(time(limitMs), ms <= limitMs));
  const [first, monaco] = [middle("first"), middle("monaco")];
  row("First verdict", time(first), time(monaco), ratio(monaco / first), goal("ahead", first < monaco));
  limitRow("A paste shows in the editor, beside the engine's progress", middle("paste"), 600);
  limitRow("First verdict of a second visit", middle("second"), 500);
  limitRow("First verdict of the single file, from the disk", middle("file"), 500);
}
