import { sse, task, update } from "../src/examples/refund-agent";
import {
  button,
  downloaded,
  editor,
  editorText,
  expectRules,
  expectText,
  indented,
  notice,
  openExample,
  openFile,
  ownCard,
  paste,
  tab,
  test,
  verdict,
} from "./support/playground";
import { expect } from "./support/test";

const message = (changes: object) =>
  indented({ messageId: "M-1", role: "ROLE_USER", parts: [{ text: "Hi" }], ...changes });

test("a broken card is corrected, and the refund task is walked to its refusal", async ({ page }) => {
  await paste(page, indented(ownCard({ version: 2 })));
  await expectRules(page, ["wrong-type"]);
  await expect(tab(page, "Card")).toHaveAccessibleName("Card 1 problem");
  await expect(page.locator(".cm-lintRange-error")).toHaveText("2");
  await page.locator("[data-rule=wrong-type][data-severity=error] .problem-message").click();
  await page.keyboard.insertText('"2.0.0"');
  await expectRules(page, []);
  await expectText(page, indented(ownCard({ version: "2.0.0" })));

  await openExample(page, "Refund assistant");
  const state = (name: string) => page.locator(`[data-state=TASK_STATE_${name}]`);
  await expect(page.locator(".lifecycle")).toContainText("T-17");
  for (const name of ["WORKING", "INPUT_REQUIRED", "WORKING", "COMPLETED"]) {
    await state(name).click();
    await expect(state(name)).toHaveAttribute("aria-current", "true");
  }
  await state("WORKING").click({ force: true });
  await expect(page.locator("[data-refusal=terminal-task]")).toHaveAttribute("data-by", "protocol");
});

test("the tabs are checked together, wherever the card and the task are", async ({ page }) => {
  await paste(page, indented(task("WORKING", 0)));
  await tab(page, "Message").click();
  await paste(page, message({ taskId: "T-99", parts: [{ raw: "AAAA", mediaType: "image/png" }] }));
  await expectRules(page, ["mismatched-id"]);
  await tab(page, "Task or stream").click();
  await paste(page, indented(ownCard()));
  await tab(page, "Message").click();
  await expectRules(page, ["mismatched-id", "mode-not-offered"]);
});

test("a stream in the card's tab is replayed, and the editor marks the current event", async ({ page }) => {
  await paste(page, sse(1, { task: task("SUBMITTED", 0) }, update("WORKING", 1), update("FAILED", 2)));
  await button(page, "Text").click();
  await expect(verdict(page)).toContainText("Event stream");
  await expect(page.locator("[data-state=TASK_STATE_FAILED]")).toHaveAttribute("aria-current", "true");
  await tab(page, "Profile").click();
  await page.getByRole("slider").press("ArrowLeft");
  await expect(page.locator("[data-state=TASK_STATE_WORKING]")).toHaveAttribute("aria-current", "true");
  await expect(tab(page, "Profile")).toHaveAttribute("aria-selected", "true");
  await tab(page, "Card").click();
  await expect
    .poll(async () => (await page.locator(".cm-current-event").allTextContents()).join(""))
    .toMatch(/^{.*_WORKING.*}$/);
});

test("the user can overrule the type and the version", async ({ page }) => {
  await paste(page, message({}));
  await expect(verdict(page)).toContainText("Message · A2A 1.0");
  await page.getByRole("combobox", { name: "Version" }).selectOption("0.3");
  await expect(verdict(page)).toContainText("Message · A2A 0.3");
  await expect(verdict(page)).toHaveAttribute("data-verdict", "error");
  await page.getByRole("combobox", { name: "Type" }).selectOption("Task");
  await expect(verdict(page)).toContainText("Task · A2A 0.3");
});

test("a UTF-16 file opens, and downloads under its name with its line endings", async ({ page }) => {
  const text = indented(ownCard({ name: "包裹" })).replaceAll("\n", "\r\n");
  await openFile(page, "agent.json", Buffer.from(`\ufeff${text}`, "utf16le"));
  await expect(editor(page)).toContainText("包裹");
  await expect(verdict(page)).toContainText("AgentCard");
  expect(await downloaded(page)).toEqual({ name: "agent.json", text });
});

test("a dropped file is judged, and one that is no text is refused", async ({ page }) => {
  async function drop(bytes: number[]) {
    const dataTransfer = await page.evaluateHandle((bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], "dropped"));
      return transfer;
    }, bytes);
    await page.locator("header").dispatchEvent("drop", { dataTransfer });
  }
  await drop([...Buffer.from(message({ role: "ROLE_BOSS" }))]);
  await expectRules(page, ["unknown-value"]);
  await drop([0x89, 0x50, 0x4e, 0x47, 0xff, 0xc0, 0x80]);
  await expect(notice(page)).toContainText("dropped: ");
  await expect(editor(page)).toContainText("ROLE_BOSS");
});

test("an edited profile judges the replay, lasts through a look at spec, and downloads", async ({ page }) => {
  await openExample(page, "Authorization");
  await tab(page, "Profile").click();
  const profile = indented({ transitions: { TASK_STATE_SUBMITTED: ["TASK_STATE_REJECTED"] } });
  await paste(page, profile);
  await expect(button(page, "custom")).toHaveAttribute("aria-pressed", "true");
  await expect(tab(page, "Task or stream")).not.toHaveAccessibleName(/ 0 problems/);
  await expect(page.locator(".lifecycle")).not.toContainText("In any order");
  await button(page, "spec").click();
  await expect(tab(page, "Task or stream")).toHaveAccessibleName(/ 0 problems/);
  await button(page, "custom").click();
  await expectText(page, profile);
  expect(await downloaded(page)).toEqual({ name: "profile.json", text: profile });

  await paste(page, '{"transitons": {}}');
  await expectRules(page, ["invalid-profile"]);
  await expect(page.getByText("the diagram follows the last valid one")).toBeVisible();
  await expect(page.locator(".lifecycle")).not.toContainText("In any order");
});

test("a card in the profile's tab is judged as a card, and refused as a profile", async ({ page }) => {
  await tab(page, "Profile").click();
  await expect(editor(page)).toContainText("transitions");
  await paste(page, indented(ownCard({ version: 2 })));
  await expectRules(page, ["invalid-profile", "wrong-type"]);
  await expect(verdict(page)).toContainText("AgentCard");
});

test("the same text pasted again keeps its underlines", async ({ page }) => {
  for (const ending of ["\n", "\n", "\r\n"]) {
    await paste(page, indented(ownCard({ version: 2 })).replaceAll("\n", ending));
    await expect(page.locator(".cm-lintRange-error")).toHaveText("2");
  }
});

test("nothing is checked in the middle of an IME composition", async ({ page, context }) => {
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (request) {
      if (request.operation === "checkBrief") performance.mark("check", { detail: request.args.text });
      post.call(this, request);
    };
  });
  await page.getByText('"Refund assistant"').click();
  const input = await context.newCDPSession(page);
  await input.send("Input.imeSetComposition", { text: "tuikuan", selectionStart: 7, selectionEnd: 7 });
  await expect.poll(() => editorText(page)).toContain("tuikuan");
  await input.send("Input.insertText", { text: "退款" });
  const checked = () =>
    page.evaluate(() =>
      performance
        .getEntriesByName("check")
        .map((mark) => (mark as PerformanceMark).detail)
        .join(),
    );
  await expect.poll(checked).toContain("退款");
  expect(await checked()).not.toContain("tuikuan");
});
