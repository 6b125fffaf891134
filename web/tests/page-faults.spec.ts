import type { Page } from "@playwright/test";
import {
  button,
  editor,
  expectRules,
  expectText,
  indented,
  openFile,
  ownCard,
  paste,
  test,
  verdict,
} from "./support/playground";
import { test as bare, expect, expectAccessible } from "./support/test";

declare const release: () => void;

/** Holds back the first check of a text that contains `word`, as a slow or hung engine would, until `release`. */
async function holdCheck(page: Page, word: string) {
  await page.evaluate((word) => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (request) {
      if (request.operation !== "checkBrief" || !request.args.text.includes(word)) return post.call(this, request);
      Worker.prototype.postMessage = post;
      Object.assign(window, { release: () => post.call(this, request) });
    };
  }, word);
  return () => page.waitForFunction(() => "release" in window);
}

bare("the editor takes text while the engine loads", async ({ page }) => {
  const request = new Promise<() => void>((resolve) =>
    page.route("**/assets/engine-*", (route) => resolve(() => route.continue())),
  );
  await page.goto("/", { waitUntil: "domcontentloaded" });
  await expect(verdict(page)).toContainText("Loading");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expectAccessible(page);
  await paste(page, indented(ownCard({ version: 2 })));
  await expect(editor(page)).toContainText("Parcel tracker");
  (await request)();
  await expectRules(page, ["wrong-type"]);
});

bare("a failed load says why, and the text is checked once it works", async ({ page }) => {
  await page.route("**/assets/engine-*", (route) => route.fulfill({ status: 503 }));
  await page.goto("/");
  await expect(verdict(page)).toContainText(/could not load.*503/);
  await paste(page, indented(ownCard({ version: 2 })));
  await page.unrouteAll();
  await button(page, "Try again").click();
  await expectRules(page, ["wrong-type"]);
});

test("a hung engine is reported and replaced, and the text is kept", async ({ page }) => {
  await page.clock.install();
  const held = await holdCheck(page, "Parcel");
  await paste(page, indented(ownCard()));
  await held();
  await page.clock.fastForward("01:00");
  await expect(verdict(page)).toContainText(/hung on this text.*your text is kept/);
  await expectText(page, indented(ownCard()));
  // The timeline has such a button too, if its call was waiting as well.
  await page.getByRole("region", { name: "Results" }).getByRole("button", { name: "Try again" }).click();
  await expect(verdict(page)).toHaveAttribute("data-verdict", "ok");
});

test("a stale result is never shown, and a stale fix is never applied", async ({ page }) => {
  await paste(page, indented(ownCard()).replace("protocolBinding", "transport"));
  await expectRules(page, ["misnamed-member"]);
  const shown = await page.evaluateHandle(() => {
    const rules = new Set<string | undefined>();
    new MutationObserver(() => {
      for (const row of document.querySelectorAll<HTMLElement>(".problem")) rules.add(row.dataset.rule);
    }).observe(document.body, { subtree: true, childList: true, attributes: true });
    return rules;
  });
  const held = await holdCheck(page, "Stale");
  const stale = indented(ownCard({ name: "Stale", version: 2 }));
  await paste(page, stale);
  await held();
  await page.locator("[data-fix]").click();
  await expectText(page, stale);
  await paste(page, indented(ownCard({ colour: "red" })));
  await page.evaluate(() => release());
  await expectRules(page, ["unknown-member"]);
  expect(await shown.evaluate((rules) => [...rules])).toEqual(["misnamed-member", "unknown-member"]);
});

for (const [layout, write] of Object.entries({ "many lines": indented, "one line": JSON.stringify })) {
  test(`the editor takes keys while 10 MB on ${layout} are checked`, async ({ page }) => {
    const skill = (index: number) => ({
      id: `s${index}`,
      name: "Skill",
      description: "word ".repeat(200),
      tags: ["t"],
    });
    const skills = Array.from({ length: 10_000 }, (_, index) => skill(index));
    const held = await holdCheck(page, "Parcel");
    await openFile(page, "large.json", Buffer.from(write(ownCard({ skills }))));
    await held();
    await editor(page).press("ControlOrMeta+Home");
    await page.keyboard.press("ArrowRight");
    await page.keyboard.insertText('"colour": "red",');
    await expect(editor(page)).toContainText('{"colour": "red",');
    await page.evaluate(() => release());
    await expectRules(page, ["unknown-member"]);
  });
}

test("one string of 12 MB is shown and checked", async ({ page }) => {
  const card = ownCard({ description: 'say "hi" '.repeat(1_100_000), colour: "red" });
  await openFile(page, "long.json", Buffer.from(JSON.stringify(card)));
  await expect(editor(page)).toContainText("Parcel tracker");
  await expectRules(page, ["unknown-member"]);
});
