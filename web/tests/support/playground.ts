// What a person does in the playground, for the tests of the page.

import type { Page } from "@playwright/test";
import { card } from "../../src/examples/refund-agent";
import { test as base, expect, firstVerdict } from "./test";

/** `page` is the playground after its first verdict. */
export const test = base.extend({
  page: async ({ page, context }, use) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.goto("/");
    await firstVerdict(page);
    await use(page);
  },
});

/** A valid card that is not the example's, with `changes` laid over it. */
export const ownCard = (changes: object = {}) => ({ ...card((en) => en), name: "Parcel tracker", ...changes });
export const indented = (value: unknown) => JSON.stringify(value, null, 2);

export const editor = (page: Page) => page.locator("#editor .cm-content");
export const verdict = (page: Page) => page.locator("[data-verdict]");
export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });
export const tab = (page: Page, name: string) =>
  page.getByRole("tab", { name: new RegExp(`^${name}( \\d| no verdict|$)`) });
export const notice = (page: Page) => page.locator(".notice");
export const clipboard = (page: Page) => page.evaluate(() => navigator.clipboard.readText());

/** The lines that the editor draws, which for a short text is all of it. */
export const editorText = (page: Page) =>
  editor(page).evaluate((content) =>
    content.querySelector(".cm-placeholder") ? "" : [...content.children].map((line) => line.textContent).join("\n"),
  );

export const expectText = (page: Page, text: string) => expect.poll(() => editorText(page)).toBe(text);

export async function expectRules(page: Page, rules: string[]) {
  await expect(verdict(page)).not.toHaveAttribute("data-verdict", "pending");
  const shown = () =>
    page
      .locator(":is(.results, .traffic-problems) .problem")
      .evaluateAll((rows) => rows.map((row) => row.dataset.rule));
  await expect.poll(shown).toEqual(rules);
  await expect(page.locator(".results, .traffic-verdict")).toHaveAttribute("aria-busy", "false");
}

/** Pastes over all of the tab in front. */
export async function paste(page: Page, text: string) {
  await editor(page).press("ControlOrMeta+a");
  await editor(page).evaluate((content, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    content.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);
}

export async function choose(page: Page, menu: string | RegExp, item: string | RegExp) {
  await button(page, menu).click();
  await page.getByRole("menuitem", { name: item }).first().click();
}

export const openExample = (page: Page, name: string) => choose(page, /^(Examples|示例)$/, new RegExp(`^${name}`));

export async function openFile(page: Page, name: string, buffer: Buffer) {
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Open a file").click();
  await (await chooser).setFiles({ name, mimeType: "application/octet-stream", buffer });
}

export async function downloaded(page: Page) {
  const event = page.waitForEvent("download");
  await button(page, "Download").click();
  const file = await event;
  const chunks = await (await file.createReadStream()).toArray();
  return { name: file.suggestedFilename(), text: Buffer.concat(chunks).toString() };
}

export async function shareLink(page: Page) {
  await button(page, "Share").click();
  return page.getByRole("textbox", { name: "Link" }).inputValue();
}
