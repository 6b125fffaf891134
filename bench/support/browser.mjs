import { createRequire } from "node:module";
import { join } from "node:path";
import { webFolder } from "../../web/build/paths.mjs";
import { programPath } from "../../web/build/programs.mjs";

/** The page's own tools, so that they are installed once. */
export const requireFromWeb = createRequire(join(webFolder, "package.json"));

export async function withBrowser(use) {
  const browser = await requireFromWeb("@playwright/test").chromium.launch({ executablePath: programPath("chromium") });
  try {
    return await use(browser);
  } finally {
    await browser.close();
  }
}

const settleMs = 2000;

/** Opens a page with an empty cache, and gives the milliseconds from the navigation to its first verdict. */
export async function open(browser, url) {
  const page = await browser.newPage({
    viewport: { width: 1440, height: 900 },
    locale: "en-US",
    serviceWorkers: "block",
  });
  // A new window first loads Chromium's own interface, which would take a core from the page.
  await page.waitForTimeout(settleMs);
  await page.goto(url, { waitUntil: "commit" });
  const ms = await page.evaluate(
    () =>
      new Promise((resolve) => {
        const observer = new PerformanceObserver((marks) => {
          for (const mark of marks.getEntriesByName("first-verdict")) resolve(mark.startTime);
        });
        observer.observe({ type: "mark", buffered: true });
      }),
  );
  return { page, ms };
}
