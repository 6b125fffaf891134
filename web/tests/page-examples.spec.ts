import { EXAMPLES } from "../src/examples/catalogue";
import { button, editor, expectRules, openExample, test, verdict } from "./support/playground";
import { expect } from "./support/test";

/** What each example is taken for, and the rules that it is there to show. */
const LESSONS: Record<string, [string, ...string[]]> = {
  "Refund assistant": ["AgentCard · A2A 1.0"],
  "Card with OAuth": ["AgentCard · A2A 1.0"],
  "Card with common mistakes": ["AgentCard", "misnamed-member", "wrong-type", "other-version", "not-a-media-type"],
  "Signed card": ["AgentCard"],
  "A2A 0.3 card": ["AgentCard · A2A 0.3", "old-protocol"],
  "0.3 mixed with 1.0": ["JSONRPCRequest", "unknown-value", "leftover-member"],
  "Request that the card rules out": ["JSONRPCRequest", "not-offered", "mode-not-offered"],
  "Input required": ["JSON Lines"],
  Authorization: ["Event stream"],
  "Chunked artifact": ["Event stream"],
  Cancel: ["JSON Lines"],
  "Cut-off stream": ["Event stream", "stream-cut-off"],
  "Finished task reused": ["Event stream", "terminal-task"],
  "Python printout": ["rintout", "printed-object"],
  "curl command": ["curl command", "version-header"],
  "curl -i output": ["HTTP traffic"],
  "Log lines": ["log", "error-response"],
  "HAR file": ["HAR file"],
  "Python dict": ["Python, not JSON", "python-literal"],
  Markdown: ["Markdown"],
};

for (const lang of ["en", "zh"] as const) {
  test(`each example gives the verdict that it teaches (${lang})`, async ({ page }) => {
    expect(EXAMPLES.map((example) => example.en[0])).toEqual(Object.keys(LESSONS));
    if (lang === "zh") await button(page, "中文").click();
    for (const example of EXAMPLES) {
      const [takenFor, ...rules] = LESSONS[example.en[0]];
      await openExample(page, example[lang][0]);
      await expectRules(page, rules);
      if (lang === "en") await expect(verdict(page)).toContainText(takenFor);
    }
    await expect(button(page, /^(Drafts|草稿)/)).toHaveCount(0);
  });
}

test("an untouched example follows the language, and the choice outlasts a reload", async ({ page }) => {
  await button(page, "中文").click();
  await expect(editor(page)).toContainText("退款资料助手");
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
  await expect(verdict(page)).toContainText("通过");
});

test("a problem opens its explanation, whose examples open in the playground", async ({ page }) => {
  await openExample(page, "Finished task reused");
  await button(page, "Text").click();
  for (const [kind, tone] of [
    ["bad", "error"],
    ["good", "ok"],
  ]) {
    await button(page, "Explain").click();
    await expect(page.getByRole("link", { name: "Rule reference" })).toHaveAttribute(
      "href",
      /rules.html#terminal-task$/,
    );
    const before = await editor(page).textContent();
    await page.locator(`[data-sample=${kind}] button`).click();
    await expect(editor(page)).not.toHaveText(before ?? "");
    await expect(verdict(page)).toHaveAttribute("data-verdict", tone);
  }
});

test("the link to any rule's bad example shows that rule", async ({ page }) => {
  test.slow();
  await page.goto("/rules.html");
  const links = await page
    .locator('a[href$="/bad"]')
    .evaluateAll((all) => all.map((a) => (a as HTMLAnchorElement).hash));
  expect(links.length).toBeGreaterThan(50);
  await page.goto("/");
  for (const hash of links) {
    await page.evaluate((hash) => location.assign(hash), hash);
    await expect
      .soft(page.locator(`.problem[data-rule=${/=(.*)\//.exec(hash)?.[1]}]`).first())
      .toBeVisible({ timeout: 5000 });
  }
});
