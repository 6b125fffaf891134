import { button, clipboard, editor, editorText, expectRules, expectText, paste, test } from "./support/playground";
import { expect } from "./support/test";

const printed = 'message_id: "M-1"\nrole: ROLE_USER\nparts {\n  text: "\\344\\270\\255"\n}';
const message = { messageId: "M-1", role: "ROLE_USER", parts: [{ text: "中" }] };

test("a printout is shown as JSON, to copy or to take its place", async ({ page }) => {
  await paste(page, printed);
  await expectRules(page, ["printed-object"]);
  await button(page, "Show as JSON").click();
  await page.getByRole("dialog").getByRole("button", { name: "Copy" }).click();
  await expect.poll(() => clipboard(page)).toContain("messageId");
  expect(JSON.parse(await clipboard(page))).toEqual(message);

  await button(page, "Replace the text").click();
  await expectRules(page, []);
  expect(JSON.parse(await editorText(page))).toEqual(message);
  await editor(page).press("ControlOrMeta+z");
  await expectText(page, printed);
});

test("the JSON of a shortened printout is not passed off as whole", async ({ page }) => {
  await paste(page, "{ messageId: 'M-1', role: 1, parts: [Array] }");
  await button(page, "Show as JSON").click();
  await expect(page.getByRole("dialog")).toContainText("not the whole object");
});
