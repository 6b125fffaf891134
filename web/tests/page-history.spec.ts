import { programPath } from "../build/programs.mjs";
import { button, choose, editor, expectText, openFile, paste, test } from "./support/playground";
import { expect, firstVerdict } from "./support/test";

test.use({
  launchOptions: { executablePath: programPath("chromium"), ignoreDefaultArgs: ["--disable-back-forward-cache"] },
});

test("going back to an earlier visit loses neither the later text nor its drafts", async ({ page }) => {
  await paste(page, "first visit");
  await page.evaluate(() => addEventListener("pageshow", () => performance.mark("woke")));
  await page.getByRole("link", { name: "Rules" }).click();
  await page.locator('a[href$="/bad"]').first().click();
  await firstVerdict(page);
  await paste(page, "second visit");
  await openFile(page, "later.txt", Buffer.from("later text"));
  await expectText(page, "later text");

  await page.evaluate(() => history.go(-2));
  // Only a page from the cache still has the listener.
  await expect.poll(() => page.evaluate(() => performance.getEntriesByName("woke").length).catch(() => 0)).toBe(1);
  await expect.poll(() => page.evaluate(() => document.querySelector(".cm-content")?.textContent)).toBe("later text");

  await page.reload();
  await expect(editor(page)).toHaveText("later text");
  await button(page, "Drafts (2)").click();
  await expect(page.locator(".draft")).toContainText(["second visit", "first visit"]);
  await page.keyboard.press("Escape");
  await choose(page, "Drafts (2)", "second visit");
  await expectText(page, "second visit");
});
