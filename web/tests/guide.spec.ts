import { loadModule } from "../build/built.mjs";
import { expect, expectAccessible, firstVerdict, test } from "./support/test";

/** The errors and warnings that the tutorial's text promises of each example. */
const promised = {
  "good-card": [],
  "broken-card": ["misnamed-member", "wrong-type"],
  "good-message": [],
  "wrong-message": ["unknown-value", "mode-not-offered"],
  "new-task": [],
  "whole-run": [],
  "reused-task": ["terminal-task"],
  "refused-call": ["unknown-value"],
  "failed-task": [],
  "cut-stream": ["stream-cut-off"],
};

for (const suffix of ["html", "zh.html"]) {
  test(`the examples of tutorial.${suffix} have the problems that its text names`, async ({ page }) => {
    await page.goto(`/tutorial.${suffix}`);
    await expect(page.locator("a2a-playground")).toHaveCount(Object.keys(promised).length);
    for (const [id, rules] of Object.entries(promised)) {
      const example = page.locator(`#${id}`);
      await example.evaluate((block) => block.scrollIntoView());
      await expect(example.locator("[data-verdict]")).toBeVisible();
      const problems = example.locator("[data-rule]:not([data-severity=info])");
      expect(await problems.evaluateAll((rows) => rows.map((row) => row.dataset.rule)), id).toEqual(rules);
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

for (const [query, rule] of [
  ["ROLE_USER", "unknown-value"],
  ["plain HTTP", "insecure-url"],
]) {
  test(`a search for ${query} finds ${rule} among the first`, async ({ page }) => {
    await page.goto("/rules.html");
    const shown = () => page.locator(".rule:visible").evaluateAll((rules) => rules.map(({ id }) => id));
    const all = await shown();
    await page.getByRole("searchbox").fill(query);
    expect((await shown()).slice(0, 3)).toContain(rule);
    await page.getByRole("searchbox").fill("");
    expect(await shown()).toEqual(all);
  });
}

test("a message with the reader's own values finds its rule, and nonsense finds none", async ({ page }) => {
  const card = '{"name": "A", "capabilities": {}, "skills": [], "zebraCrossing": 1}';
  const { findings } = (await loadModule()).check(card);
  await page.goto("/rules.html");
  await page.getByRole("searchbox").fill(findings.find(({ rule }) => rule === "unknown-member").message);
  await expect(page.locator(".rule:visible").first()).toHaveId("unknown-member");
  await page.getByRole("searchbox").fill("zebra");
  await expect(page.getByText("No rule matches.")).toBeVisible();
});

for (const [name, id] of [
  ["rules", "terminal-task"],
  ["tutorial", "messages"],
]) {
  test(`${name}.html keeps its place when the language changes`, async ({ page }) => {
    await page.goto(`/${name}.html`);
    await page.locator(`#${id}`).evaluate((place) => place.scrollIntoView());
    await page.getByRole("link", { name: "中文" }).click();
    await expect(page).toHaveURL(`/${name}.zh.html#${id}`);
    await expect(page.locator(`#${id}`)).toBeInViewport();
  });
}

test("on a phone, the index opens from the top of the page and leads to a rule", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await page.goto("/rules.html#unknown-state");
  const link = page.locator("[data-rule=terminal-task]");
  await expect(link).toBeHidden();
  await page.getByText("On this page").click();
  await expectAccessible(page);
  await link.click();
  await expect(link).toBeHidden();
  await expect(page.locator("#terminal-task h3")).toBeInViewport();
});

test("every link from a Chinese page opens the playground in Chinese", async ({ page }) => {
  for (const name of ["tutorial", "rules"]) {
    await page.goto(`/${name}.zh.html`);
    await expect(page.locator('a[href*="index.html"]:not([href*="?lang=zh"])')).toHaveCount(0);
  }
  await page.locator("#unknown-state figure a").first().click();
  await expect(page.locator("[data-rule=unknown-state]")).toContainText(/[一-鿿]/);
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the tutorial still shows its examples", async ({ page }) => {
    await page.goto("/tutorial.html");
    await expect(page.locator("#good-card pre")).toBeVisible();
    await expect(page.locator("#good-card pre")).toContainText('"supportedInterfaces"');
  });
});
