// Drives the real page as a person would, and times it from inside.

import { open, withBrowser } from "./browser.mjs";
import { fileUrl } from "./product.mjs";

export const editor = "#editor .cm-content";
export const verdict = (tone) => `[aria-busy="false"] [data-verdict="${tone}"]`;

export function withPlayground(use) {
  return withBrowser(async (browser) => use((await open(browser, fileUrl("a2a-playground.html"))).page));
}

/** Milliseconds from the next event of that type, which `act` causes, to the first painted frame that shows `selector`. */
export async function timeUntil(page, selector, type, act) {
  const watch = await page.evaluateHandle(
    ([selector, type]) => {
      if (document.querySelector(selector)) throw new Error(`${selector} shows already`);
      const elapsed = new Promise((resolve, reject) => {
        let start;
        addEventListener(type, (event) => (start = event.timeStamp), { capture: true, once: true });
        const observer = new MutationObserver(() => {
          if (!document.querySelector(selector)) return;
          observer.disconnect();
          requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
        });
        observer.observe(document.body, { subtree: true, childList: true, attributes: true });
        setTimeout(() => reject(new Error(`${selector} never showed`)), 120_000);
      });
      return { elapsed };
    },
    [selector, type],
  );
  await act();
  return watch.evaluate(({ elapsed }) => elapsed);
}

/** Selects all, and returns the function that pastes over it. The text is in the page by then. */
export async function preparePaste(page, text) {
  await page.press(editor, "ControlOrMeta+a");
  const clipboard = await page.evaluateHandle((text) => {
    const data = new DataTransfer();
    data.setData("text/plain", text);
    return data;
  }, text);
  return () =>
    clipboard.evaluate((clipboardData, editor) => {
      const event = new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true });
      document.querySelector(editor).dispatchEvent(event);
    }, editor);
}

export async function paste(page, text, tone) {
  await (await preparePaste(page, text))();
  await page.waitForSelector(verdict(tone), { timeout: 120_000 });
}
