// How the traffic view sits in the page. The view itself is tested with the timeline.

import { sse, task, update } from "../src/examples/refund-agent";
import { button, editor, expectText, openExample, paste, shareLink, tab, test, verdict } from "./support/playground";
import { expect, expectAccessible } from "./support/test";

const STREAM = sse(1, { task: task("SUBMITTED", 0) }, update("WORKING", 1), update("COMPLETED", 2));
const traffic = (page) => page.getByRole("group", { name: "Traffic", exact: true });

test("a pasted stream takes the whole width, with its verdict, and its text one click away", async ({ page }) => {
  await paste(page, STREAM);
  await expect(traffic(page)).toBeVisible();
  expect((await traffic(page).boundingBox()).width).toBe(page.viewportSize().width);
  await expect(verdict(page)).toContainText("Event stream");
  await expectAccessible(page);
  await button(page, "Text").click();
  await expectText(page, STREAM);
  await page.reload();
  await expectText(page, STREAM);
  await button(page, "Traffic").click();
  await expect(traffic(page)).toBeVisible();
});

test("one undo in the traffic view takes the paste back", async ({ page }) => {
  await paste(page, STREAM);
  await expect(traffic(page)).toBeVisible();
  await page.keyboard.press("ControlOrMeta+z");
  await expect(editor(page)).toContainText("Refund assistant");
});

test("a fix is applied and undone without leaving the traffic view", async ({ page }) => {
  await paste(page, STREAM.replace("TASK_STATE_WORKING", "working"));
  await page.locator(".traffic-problems [data-fix]").click();
  await expect(verdict(page)).toHaveAttribute("data-verdict", "ok");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(verdict(page)).toHaveAttribute("data-verdict", "error");
  await expect(traffic(page)).toBeVisible();
});

test("a text that becomes traffic while it is typed stays in the editor", async ({ page }) => {
  await paste(page, "\n");
  await page.keyboard.insertText(STREAM);
  await expect(button(page, "Text")).toHaveAttribute("aria-pressed", "true");
  await expect(editor(page)).toBeFocused();
});

test("the arrow keys go through the tabs, whichever view each has", async ({ page }) => {
  await openExample(page, "Cancel");
  await expect(traffic(page)).toBeVisible();
  await tab(page, "Task or stream").press("ArrowLeft");
  await expect(editor(page)).toBeVisible();
  await page.keyboard.press("ArrowRight");
  await expect(traffic(page)).toBeVisible();
  await expect(tab(page, "Task or stream")).toBeFocused();
});

test("steps taken by hand outlast a reload, travel in a link, and go to Drafts", async ({ page, context }) => {
  const state = (where, name) => where.locator(`[data-state=TASK_STATE_${name}]`);
  await expect(page.locator(".lifecycle")).toContainText("T-17");
  for (const name of ["WORKING", "INPUT_REQUIRED"]) {
    await state(page, name).click();
    await expect(state(page, name)).toHaveAttribute("aria-current", "true");
  }
  await page.reload();
  await expect(state(page, "INPUT_REQUIRED")).toHaveAttribute("aria-current", "true");

  const other = await context.newPage();
  await other.goto(await shareLink(page));
  await expect(state(other, "INPUT_REQUIRED")).toHaveAttribute("aria-current", "true");

  await openExample(other, "Card with OAuth");
  await button(other, "Restore").click();
  await expect(state(other, "INPUT_REQUIRED")).toHaveAttribute("aria-current", "true");
});
