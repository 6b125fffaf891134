import type { Locator, Page } from "@playwright/test";
import { button, editor, expectRules, notice, openExample, paste, tab, test, verdict } from "./support/playground";
import { expect, expectAccessible } from "./support/test";

for (const colorScheme of ["light", "dark"] as const) {
  test.describe(colorScheme, () => {
    test.use({ colorScheme });

    test("axe finds nothing on any screen", async ({ page }) => {
      test.slow();
      await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
      await expect(page.locator("[aria-current=true][data-state]")).toBeVisible();
      await expectAccessible(page);

      await paste(page, "mine");
      await openExample(page, "Card with common mistakes");
      await button(page, "Explain").first().click();
      await tab(page, "Card preview").click();
      await expect(page.locator(".samples")).toBeVisible();
      await expectAccessible(page);
      await button(page, "Examples").click();
      await expectAccessible(page);
      await page.keyboard.press("Escape");

      await openExample(page, "A2A 0.3 card");
      await tab(page, "Signatures").click();
      await expectRules(page, ["old-protocol"]);
      await expectAccessible(page);
      for (const name of ["Upgrade to 1.0", "Share"]) {
        await button(page, name).click();
        await expect(page.getByRole("dialog")).toBeVisible();
        await expectAccessible(page);
        await page.keyboard.press("Escape");
      }
    });
  });
}

async function tabTo(page: Page, target: Locator) {
  for (let presses = 0; presses < 80; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press("Tab");
  }
  await expect(target).toBeFocused();
}

test("the keyboard alone picks an example, fixes it, changes tabs and shares", async ({ page }) => {
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await tabTo(page, button(page, "Examples"));
  await press("Enter", "ArrowDown", "ArrowDown", "Enter");
  await expect(page.getByRole("menu")).toHaveCount(0);
  await expect(page.locator(".problem")).toHaveCount(4);
  await tabTo(page, page.locator(".problem-message").first());
  await press("Enter");
  await expect(editor(page)).toBeFocused();
  await press("ControlOrMeta+.");
  await expect(page.locator(".problem")).toHaveCount(3);
  await tabTo(page, button(page, "Fix all"));
  await press("Enter");
  await expect(notice(page)).toContainText("Applied");
  await expect(verdict(page)).not.toHaveAttribute("data-verdict", "error");

  await tabTo(page, tab(page, "Card"));
  await press("ArrowLeft");
  await expect(editor(page)).toHaveAccessibleName("Profile");
  await tabTo(page, button(page, "Share"));
  await press("Enter");
  await expect(button(page, "Copy link")).toBeFocused();
  await press("Escape");
  await expect(button(page, "Share")).toBeFocused();
});

test.describe("on a laptop", () => {
  test.use({ viewport: { width: 1280, height: 720 } });

  test("the first screen shows the card, its verdict and every state", async ({ page }) => {
    await expect(page.locator("[data-state]")).toHaveCount(8);
    for (const part of [
      page.getByText('"Refund assistant"'),
      verdict(page),
      ...(await page.locator("[data-state]").all()),
    ]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
  });
});

test.describe("on a Chinese phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, locale: "zh-CN" });

  test("the page is in Chinese, and nothing is wider than the screen in either language", async ({ page }) => {
    const overflow = () => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
    await expect(editor(page)).toContainText("退款资料助手");
    await expect(verdict(page)).toBeInViewport({ ratio: 1 });
    await paste(page, "mine");
    await openExample(page, "常见错误的名片");
    await tab(page, "规则集").click();
    await paste(page, '{"name": "mine"}');
    await tab(page, "名片").click();
    await button(page, "查看说明").first().click();
    await tab(page, "名片预览").click();
    await expect(page.locator(".samples")).toBeVisible();
    await expectAccessible(page);
    expect(await overflow()).toBe(0);

    await button(page, "English").click();
    for (const menu of ["Examples", "Drafts (1)", "New from a skeleton"]) {
      await button(page, menu).click();
      await expect(page.getByRole("menu")).toBeInViewport({ ratio: 1 });
      expect(await overflow()).toBe(0);
      await page.keyboard.press("Escape");
    }
  });
});
