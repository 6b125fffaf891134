import { expect, expectAccessible, firstVerdict, test } from "./support/test";

/** What the tutorial's text promises of each example. */
const problemCounts = {
  "good-card": 0,
  "broken-card": 2,
  "good-message": 0,
  "wrong-message": 2,
  "new-task": 0,
  "whole-run": 0,
  "reused-task": 1,
};

for (const suffix of ["html", "zh.html"]) {
  test(`the examples of tutorial.${suffix} have the problems that its text names`, async ({ page }) => {
    await page.goto(`/tutorial.${suffix}`);
    await expect(page.locator("a2a-playground")).toHaveCount(Object.keys(problemCounts).length);
    for (const [id, count] of Object.entries(problemCounts)) {
      const example = page.locator(`#${id}`);
      await example.evaluate((block) => block.scrollIntoView());
      await expect(example.locator("[data-verdict]")).toHaveAttribute("data-verdict", count ? "error" : "ok");
      await expect(example.locator("[data-severity]")).toHaveCount(count);
    }
    await expectAccessible(page);
  });

  test(`rules.${suffix} filters, and a rule's examples open in the playground`, async ({ page }) => {
    await page.goto(`/rules.${suffix}#unknown-state`);
    const rule = page.locator("#unknown-state");
    await expect(rule).toBeInViewport();
    await page.getByRole("searchbox").fill("unknown-state");
    await expect(page.locator("#terminal-task")).toBeHidden();
    await expectAccessible(page);

    for (const [side, findings] of [1, 0].entries()) {
      await rule.locator("figure a").nth(side).click();
      await firstVerdict(page);
      await expect(page.locator("[data-rule=unknown-state]")).toHaveCount(findings);
      await page.goBack();
    }
  });
}

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the tutorial still shows its examples", async ({ page }) => {
    await page.goto("/tutorial.html");
    await expect(page.locator("#good-card pre")).toBeVisible();
    await expect(page.locator("#good-card pre")).toContainText('"supportedInterfaces"');
  });
});
