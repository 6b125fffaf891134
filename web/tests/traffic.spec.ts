import { deflateSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { cut, faulty, har, threeTasks } from "./support/captures";
import { lifecycleOf } from "./support/lifecycle";
import { button, clipboard, editor, openFile, paste, shareLink, tab, test, verdict } from "./support/playground";
import { chunk, conversation, jsonLines, moved, opened } from "./support/runs";
import { expect, expectAccessible } from "./support/test";

async function openCapture(page: Page, text: string) {
  await tab(page, "Task or stream").click();
  await paste(page, text);
  const parts = lifecycleOf(page);
  await expect(page.getByRole("group", { name: "Traffic" }).getByRole("listbox")).toBeVisible();
  return {
    ...parts,
    document: parts.view.getByRole("tabpanel", { name: "Document" }),
    problems: parts.view.locator(".traffic-problems .problem"),
  };
}

test("a capture opens as a list with operation, task, status, time and problems", async ({ page }) => {
  const { events, list } = await openCapture(page, faulty);
  await expect(editor(page)).toBeHidden();
  await expect(list).toBeFocused();
  await expect(events).toHaveText([
    /SendStreamingMessage table\s*T-1\s*200\s*0\.000 s$/,
    /Task\s*T-1\s*SUBMITTED/,
    /Artifact A-1 你好/,
    /Artifact A-1 , table\s*T-1\s*appended/,
    /Artifact A-1 booked/,
    /Status\s*T-1\s*completed/,
    /ListTasks\s*200\s*2\.000 s$/,
    /ListTasksResponse\s*0 tasks\s*200/,
  ]);
  await expect(events.nth(5).getByRole("img", { name: "Error, 1 problem" })).toBeVisible();
});

test("the chosen document is decoded and laid out, with its headers", async ({ page }) => {
  const { events, document } = await openCapture(page, faulty);
  await events.nth(2).click();
  await expect(document.getByText('"text": "你好"', { exact: true })).toBeVisible();
  await document.getByText("https://agent.example/a2a").click();
  await expect(document.getByRole("row", { name: "X-Trace trace-0" })).toBeVisible();
  await expect(document.getByRole("table", { name: "Response headers" })).toContainText("text/event-stream");

  await events.nth(6).click();
  await expect(document.getByRole("row", { name: "X-Trace trace-2" })).toBeVisible();
  await button(page, "Copy the document").click();
  await expect.poll(() => clipboard(page)).toBe('{"jsonrpc":"2.0","id":2,"method":"ListTasks","params":{}}');
});

test("a finding stands under its line, and its fix changes the text", async ({ page }) => {
  const { events, document, selected } = await openCapture(page, faulty);
  await events.nth(5).click();
  await expect(document.locator(".traffic-fault")).toHaveText('"state": "completed"');
  await document.locator(".traffic-fault + .problems [data-fix]").click();
  await expect(verdict(page)).toHaveAttribute("data-verdict", "warning");
  await expect(selected).toContainText("COMPLETED");
  await expect(document).toContainText('"state": "TASK_STATE_COMPLETED"');

  await button(page, "Show in text").click();
  await expect.poll(() => page.evaluate(() => String(getSelection()))).toContain('\\"TASK_STATE_COMPLETED\\"');
});

test("search and the filter for problems limit the list", async ({ page }) => {
  const { search, numbers, view, button } = await openCapture(page, faulty);
  await search.fill("TABLE");
  await expect(numbers).toHaveText(["1", "4"]);
  await button("Problems").click();
  await expect(numbers).toHaveText(["4"]);
  await search.fill("你好");
  await expect(numbers).toHaveText(["3"]);
  await search.fill("nowhere");
  await expect(view).toContainText("No event matches");
  await button("Clear filter").click();
  await expect(numbers).toHaveCount(8);
  await search.fill("trace-2");
  await expect(numbers).toHaveText(["7"]);
});

test("a laptop shows at least eight rows beside the problems", async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  const { events, problems, document } = await openCapture(page, faulty);
  await expect(events).toHaveCount(8);
  for (const row of await events.all()) await expect(row).toBeInViewport({ ratio: 1 });
  await expect(problems.first()).toBeInViewport();
  expect((await document.boundingBox())?.height).toBeGreaterThan(350);
});

test("panes can be resized, and the diagram folded", async ({ page }) => {
  const { view, list, button, document } = await openCapture(page, faulty);
  const before = await list.boundingBox();
  await view.getByRole("separator", { name: "Resize the list of events" }).hover();
  await page.mouse.down();
  await page.mouse.move(500, 400);
  await page.mouse.up();
  await view.getByRole("separator", { name: "Resize the list of problems" }).press("ArrowUp");
  const after = await list.boundingBox();
  expect(after?.width).toBeCloseTo(500, -1);
  expect(after?.height).toBeLessThan(before?.height ?? 0);

  const unfolded = await document.boundingBox();
  await button("State diagram").click();
  await expect(view.getByRole("group", { name: "State diagram" })).toBeHidden();
  expect((await document.boundingBox())?.height).toBeGreaterThan((unfolded?.height ?? 0) + 200);
});

test("following a task limits the list, the slider, the keys, the conversation and the exports", async ({ page }) => {
  const { follow, numbers, selectedNumber, slider, list, button, open } = await openCapture(page, threeTasks);
  await follow(/^Task …db220a1b · COMPLETED · hotel/);
  await expect(numbers).toHaveText(["3", "5", "8", "9", "11"]);
  await expect(selectedNumber).toHaveText("3");
  await expect(slider).toHaveAttribute("max", "4");
  await button("Next event").click();
  await expect(selectedNumber).toHaveText("5");
  await list.press("ArrowRight");
  await expect(selectedNumber).toHaveText("8");
  await slider.fill("4");
  await expect(selectedNumber).toHaveText("11");
  await expect((await open("Conversation")).locator(".lc-bubble")).toHaveText(["hotel", "Room 12"]);

  const exported = (await open("Export")).locator(".lc-export");
  await button("JSON Lines").click();
  await expect(exported).toContainText("Room 12");
  await expect(exported).not.toContainText("Seat 4C");
  await follow(/^Context C-1/);
  await expect(numbers).toHaveText(["1", "2", "3", "5", "7", "8", "9", "10", "11"]);
  await list.press("End");
  await expect(exported).toContainText(/Seat 4C.*Room 12/s);
  await expect(exported).not.toContainText("taxi");
});

test("short ids differ, and a task is followed from any of its events", async ({ page }) => {
  const { events, numbers, selectedNumber, button } = await openCapture(page, threeTasks);
  await expect(events).toHaveCount(12);
  const names = new Set(await events.locator(".lc-owner").allTextContents());
  expect([...names]).toEqual(["…2cc45df7", "…db220a1b", "…0caacc8d"]);
  await events.nth(6).click();
  await button("Follow this task").click();
  await expect(numbers).toHaveText(["1", "2", "7", "10"]);
  await expect(selectedNumber).toHaveText("7");
});

test("a task's opening request cancels no other task", async ({ page }) => {
  const { events, open, button, selected } = await openCapture(page, threeTasks);
  await events.nth(2).click();
  await expect(await open("Continue")).toContainText("There is no task at this event.");
  await events.nth(4).click();
  await button("Cancel the task").click();
  await expect(selected).toHaveText(/…db220a1b\s*CANCELED/);
});

test("a click on a problem, or F8, goes to its event, and the slider marks it", async ({ page }) => {
  const { problems, selectedNumber, search, view, document, open } = await openCapture(page, faulty);
  await search.fill("ListTasks");
  await open("Task");
  await problems.first().getByRole("img", { name: "event 6, task T-1" }).click({ force: true });
  await expect(selectedNumber).toHaveText("6");
  await expect(document.locator(".problem")).toBeInViewport();

  for (const [key, number] of [
    ["F8", "3"],
    ["F8", "4"],
    ["Shift+F8", "3"],
    ["Shift+F8", "6"],
  ]) {
    await page.keyboard.press(key);
    await expect(selectedNumber).toHaveText(number);
  }
  const track = await view.locator(".lc-marks").boundingBox();
  const mark = await view.locator(".lc-marks .error").boundingBox();
  expect((mark.x + mark.width / 2 - track.x) / track.width).toBeCloseTo(5 / 7, 1);
});

test("beside the text too, a problem and F8 move the timeline", async ({ page }) => {
  const { selectedNumber } = await openCapture(page, faulty);
  await button(page, "Text").click();
  const error = page.locator(".problem[data-severity=error]");
  await expect(error).toContainText("#6 T-1");
  await error.locator(".problem-message").click();
  await expect(selectedNumber).toHaveText("6");
  await page.keyboard.press("F8");
  await expect(selectedNumber).toHaveText("3");
});

test("a repeated warning is one problem with all its places", async ({ page }) => {
  const { problems, selectedNumber } = await openCapture(page, faulty);
  const repeated = problems.and(page.locator("[data-rule=unknown-member]"));
  await expect(repeated.getByRole("img", { name: "3 times" })).toBeVisible();
  await repeated.getByRole("button", { name: /^event 5/ }).click();
  await expect(selectedNumber).toHaveText("5");
  await repeated.locator("[data-fix]").first().click();
  await expect(repeated).toHaveCount(0);
});

test("a cut event has a row that shows what arrived", async ({ page }) => {
  const { events, document, problems, selectedNumber } = await openCapture(page, cut);
  await events.first().click();
  await problems.first().locator(".problem-message").click();
  await expect(selectedNumber).toHaveText("3");
  await expect(document).toContainText('{"statusUpdate":{"taskId":"T-1"');
});

test("actions by hand outlast a look at the text, a link and a reload", async ({ page }) => {
  const { events, open, button: inView, selected, path } = await openCapture(page, conversation);
  await events.nth(1).click();
  await (await open("Continue")).getByLabel("Status message").fill("Calling the restaurant");
  await inView("Add status").click();
  await inView("Cancel the task").click();
  await expect(selected).toContainText("CANCELED");
  await button(page, "Text").click();
  await expect(path).toHaveText(["SUBMITTED", "WORKING", "CANCELED"]);
  const link = await shareLink(page);
  await page.reload();
  await expect(path).toHaveText(["SUBMITTED", "WORKING", "CANCELED"]);

  const other = await page.context().newPage();
  await other.goto(link);
  const linked = lifecycleOf(other);
  await expect(await linked.open("Conversation")).toContainText("Calling the restaurant");
  await linked.button("Step back").click();
  await expect(linked.path).toHaveText(["SUBMITTED", "WORKING"]);
});

test("while the text grows, the list follows its end until the user picks an event or scrolls up", async ({ page }) => {
  const updates = (count: number) => Array.from({ length: count }, () => moved("WORKING"));
  const { selected, selectedNumber, list, slider, numbers } = await openCapture(
    page,
    jsonLines([opened(), ...updates(29)]),
  );
  await button(page, "Text").click();
  async function growTo(length: number) {
    await editor(page).press("ControlOrMeta+End");
    await page.keyboard.insertText(`\n${jsonLines(updates(10))}`);
    await expect(slider).toHaveAttribute("max", String(length - 1));
  }
  await growTo(40);
  await expect(selectedNumber).toHaveText("40");
  await list.evaluate((rows) => rows.scrollTo(0, 0));
  await expect(numbers.first()).toHaveText("1");
  await growTo(50);
  await expect(numbers.first()).toHaveText("1");
  await button(page, "Go to the end and stay there").click();
  await expect(selectedNumber).toHaveText("50");
  await selected.click();
  await growTo(60);
  await expect(selectedNumber).toHaveText("50");
});

test("a link that does not count every row opens at its event", async ({ page }) => {
  const [stream, list] = JSON.parse(faulty).log.entries;
  const text = har([{ ...list, startedDateTime: "2026-06-01T08:00:00Z" }, stream]);
  const fragment = deflateSync(JSON.stringify({ tab: "task", task: { text }, position: 2 })).toString("base64url");
  await page.goto(`/#v1.${fragment}`);
  const { selectedNumber, selected } = lifecycleOf(page);
  await expect(selected).toContainText("SUBMITTED");
  await expect(selectedNumber).toHaveText("4");
  const link = await shareLink(page);
  const other = await page.context().newPage();
  await other.goto(link);
  await expect(lifecycleOf(other).selectedNumber).toHaveText("4");
});

test("moving through events leaves the profile tab in front", async ({ page }) => {
  const { button, selectedNumber } = await openCapture(page, conversation);
  await tab(page, "Profile").click();
  await button("Previous event").click();
  await expect(selectedNumber).toHaveText("7");
  await expect(tab(page, "Profile")).toHaveAttribute("aria-selected", "true");
});

test("the Export panel says what it leaves out, and how to play the run as an agent", async ({ page }) => {
  const { open } = await openCapture(page, jsonLines([opened(), moved("COMPLETED", { timestamp: "yesterday" })]));
  const panel = await open("Export");
  await expect(panel.getByRole("status")).toContainText("left out");
  await expect(panel).toContainText("a2a-playground mock agent-card.json task.sse");
});

test("of 100,000 events a search finds one, and only the rows in view are drawn", async ({ page }) => {
  const updates = Array.from({ length: 99_999 }, (_, n) => chunk({ parts: [{ text: `<${n}>` }] }, { append: n > 0 }));
  await tab(page, "Task or stream").click();
  await openFile(page, "long.jsonl", Buffer.from(jsonLines([opened(), ...updates])));
  const { selectedNumber, search, numbers, events } = lifecycleOf(page);
  await expect(selectedNumber).toHaveText("100000", { timeout: 60_000 });
  expect(await events.count()).toBeLessThan(100);
  await search.fill("<54320>");
  await expect(numbers).toHaveText(["54322"]);
});

test("markup in a capture stays text", async ({ page }) => {
  const markup = "<img src=/x id=injected>";
  const text = faulty.replaceAll("trace-0", markup).replaceAll("colour", markup).replaceAll("booked", markup);
  const { events, document, view } = await openCapture(page, text);
  await events.nth(4).click();
  await document.locator("summary").click();
  await expect(events.nth(4)).toContainText(markup);
  await expect(document.getByRole("cell", { name: markup })).toBeVisible();
  await expect(view.locator("img, #injected")).toHaveCount(0);
});

test("the view speaks Chinese", async ({ page }) => {
  await openCapture(page, faulty);
  await button(page, "中文").click();
  const view = page.getByRole("group", { name: "流量" });
  await expect(view.getByRole("searchbox", { name: "搜索" })).toBeVisible();
  await expect(view.getByRole("listbox").getByRole("option").nth(3)).toContainText("追加");
  await expect(view.getByRole("tabpanel", { name: "文档" })).toContainText("来自智能体");
});

for (const [width, height, colorScheme] of [
  [1440, 900, "light"],
  [1366, 650, "dark"],
  [390, 800, "light"],
] as const) {
  test(`at ${width} px in the ${colorScheme} theme the view fits and is accessible`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ colorScheme });
    const { events, document, button, open, search, view } = await openCapture(page, faulty);
    await events.nth(5).click();
    await document.locator("summary").click();
    await expect(document.locator(".problem")).toBeVisible();
    await expectAccessible(page);
    expect(await page.evaluate(() => window.document.documentElement.scrollWidth)).toBe(width);

    await button("Sequence").click();
    await open("Export");
    await expectAccessible(page);
    await search.fill("nowhere");
    await expect(view).toContainText("No event matches");
    await expectAccessible(page);
  });
}
