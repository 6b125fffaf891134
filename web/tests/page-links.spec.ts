import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { deflateSync, inflateSync } from "node:zlib";
import {
  button,
  choose,
  clipboard,
  editor,
  expectRules,
  expectText,
  indented,
  notice,
  openExample,
  ownCard,
  paste,
  shareLink,
  tab,
  test,
} from "./support/playground";
import { expect, firstVerdict } from "./support/test";

const fragmentOf = (json: string | Buffer) => `#v1.${deflateSync(json).toString("base64url")}`;
const contentOf = (link: string) => inflateSync(Buffer.from(link.split("#v1.")[1], "base64url")).toString();
const current = "[data-state][aria-current=true]";

test("a link carries the tabs, the profile and the position to another Chromium tab and through Firefox", async ({
  page,
  context,
  firefox,
}) => {
  await openExample(page, "Authorization");
  await button(page, "refund").click();
  await expect(page.locator(current)).toHaveAttribute("data-state", "TASK_STATE_COMPLETED");
  for (let i = 0; i < 3; i++) await page.getByRole("slider").press("ArrowLeft");
  await expect(page.locator(current)).toHaveAttribute("data-state", "TASK_STATE_AUTH_REQUIRED");
  const link = await shareLink(page);
  await button(page, "Copy link").click();
  expect(await clipboard(page)).toBe(link);

  const fox = await firefox.newPage();
  await fox.setViewport(page.viewportSize());
  await fox.goto(link);
  await firstVerdict(fox);
  await fox.waitForSelector(`${current}[data-state=TASK_STATE_AUTH_REQUIRED]`);
  await fox.click(".header .primary");
  const field = await fox.waitForSelector("dialog input");
  const foxLink = (await field?.evaluate((input) => input.value)) ?? "";
  expect(contentOf(foxLink)).toBe(contentOf(link));

  const other = await context.newPage();
  await other.goto(foxLink);
  await expect(other.locator(current)).toHaveAttribute("data-state", "TASK_STATE_AUTH_REQUIRED");
  await expect(button(other, "refund")).toHaveAttribute("aria-pressed", "true");
  await button(other, "Text").click();
  await expect(editor(other)).toContainText("Sign in to the shop");
});

test("credentials are masked in the link and the Markdown, and the user sees that", async ({ page }) => {
  await openExample(page, "curl command");
  const shared = contentOf(await shareLink(page));
  expect(shared).toContain("Authorization");
  expect(shared).not.toContain("sample-token-17");
  await expect(page.locator("[data-masked]")).toContainText("Masked: Authorization.");
  await button(page, "Copy as Markdown").click();
  await expect.poll(() => clipboard(page)).toContain("version-header");
  expect(await clipboard(page)).not.toContain("sample-token-17");
  await expect(editor(page)).toContainText("sample-token-17");
});

test("a header that the card names as its API key is masked too", async ({ page }) => {
  const scheme = { apiKeySecurityScheme: { location: "header", name: "Parcel-Pass" } };
  await paste(page, indented(ownCard({ securitySchemes: { scheme } })));
  await tab(page, "Message").click();
  await paste(page, "curl https://refund.example/a2a/tasks/T-1 -H 'Parcel-Pass: open-sesame'");
  expect(contentOf(await shareLink(page))).toMatch(/Parcel-Pass: (?!open-sesame)/);
});

test("text too long for a link is said to be", async ({ page }) => {
  await paste(page, indented(ownCard({ description: randomBytes(900_000).toString("hex") })));
  await button(page, "Share").click();
  await expect(page.getByRole("dialog")).toContainText("too much text for a link");
});

test("a version 1 link opens, the draft is kept, and a reload keeps later edits", async ({ page }) => {
  await paste(page, "my draft");
  await page.goto("about:blank");
  await page.goto(`/${readFileSync(new URL("fixtures/link-v1.txt", import.meta.url), "utf8").trim()}`);
  await expect(tab(page, "Task or stream")).toHaveAttribute("aria-selected", "true");
  await expect(button(page, "custom")).toHaveAttribute("aria-pressed", "true");
  await expectRules(page, ["transition-not-allowed"]);
  await expect(page.locator(current)).toHaveAttribute("data-state", "TASK_STATE_SUBMITTED");
  await tab(page, "Message").click();
  await expect(page.getByRole("combobox", { name: "Type" })).toHaveValue("Part");
  await expect(page.getByRole("combobox", { name: "Version" })).toHaveValue("0.3");
  await expectText(page, '{"kind": "text", "text": "你好"}');

  await paste(page, "edited");
  await page.reload();
  await expectText(page, "edited");
  await choose(page, "Drafts (1)", "my draft");
  await expectText(page, "my draft");
});

test("a damaged, oversized, inflating or too new link is named, and the text stays", async ({ page }) => {
  await paste(page, indented(ownCard()));
  const whole = fragmentOf(JSON.stringify({ card: { text: "theirs" } }));
  for (const [fragment, words] of [
    [whole.slice(0, -3), "damaged"],
    [`#v1.${"A".repeat(1_000_000)}`, "holds more"],
    [fragmentOf('{"card": {"text": 1}}'), "damaged"],
    [fragmentOf("null"), "damaged"],
    [fragmentOf(Buffer.alloc(65 << 20, " ")), "holds more"],
    [whole.replace("v1", "v2"), "newer playground"],
    ["#rule=no-such-rule/bad", "does not exist"],
  ]) {
    await page.evaluate((fragment) => location.assign(fragment), fragment);
    await expect(notice(page)).toContainText(words);
    await notice(page).getByRole("button", { name: "Close" }).click();
    await expectText(page, indented(ownCard()));
  }
  await expectRules(page, []);
});
