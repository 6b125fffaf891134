import { downloaded, element, test } from "./support/docs-page";
import { lifecycleOf } from "./support/lifecycle";
import { chunk, conversation, jsonLines, moved, opened, said } from "./support/runs";
import { expect, expectAccessible } from "./support/test";

const timeline = (text: string, attributes = "") => element(text, `view="lifecycle" ${attributes}`);

test("scrubbing shows the state, the task, the conversation and the place in the text", async ({ page, docs }) => {
  await docs(timeline(conversation));
  const { current, path, slider, selected, view, open } = lifecycleOf(page);
  await expect(path).toHaveText(["SUBMITTED", "WORKING", "INPUT_REQUIRED", "WORKING", "COMPLETED"]);

  await slider.fill("2");
  await expect(current).toHaveText("INPUT_REQUIRED");
  await expect(path).toHaveText(["SUBMITTED", "WORKING", "INPUT_REQUIRED"]);
  await expect(selected).toContainText("+2.5 s");
  await expect(view.locator("mark").first()).toContainText("TASK_STATE_INPUT_REQUIRED");
  await expect(page.locator(".cm-current-event").first()).toContainText("For how many?");

  const bubbles = (await open("Conversation")).locator(".lc-bubble");
  await expect(bubbles).toHaveText(["Book a table", "For how many?"]);
  await slider.fill("5");
  await expect(bubbles).toHaveText(["Book a table", "For how many?", "Four", "Table for"]);
  await slider.press("ArrowRight");
  await expect(bubbles.last()).toHaveText("Table for four at eight");
});

test("the keyboard alone moves through events and steps", async ({ page, docs }) => {
  await docs(timeline(conversation));
  const { view, selected, state, current, button } = lifecycleOf(page);
  await view.getByRole("listbox").focus();
  for (const [key, place] of Object.entries({ Home: "1", ArrowDown: "2", ArrowRight: "3", ArrowUp: "2" })) {
    await page.keyboard.press(key);
    await expect(selected).toHaveAttribute("aria-posinset", place);
  }
  await state("FAILED").press("Enter");
  await expect(current).toHaveText("FAILED");
  await button("Step back").press("Enter");
  await expect(current).toHaveText("WORKING");
  await expect(button("Step back")).toBeFocused();
});

test("a branch of a conversation exports as a run that passes the check", async ({ page, docs }) => {
  const answer = JSON.stringify(said("M-9", "USER", [{ text: "Just two" }]));
  await docs(timeline(conversation, `message='${answer}'`));
  const { slider, state, current, open, button, path } = lifecycleOf(page);
  await slider.fill("2");
  const actions = await open("Continue");
  await button("Send the message").click();
  await state("WORKING").click();
  await actions.getByLabel("Status message").fill("Calling the restaurant");
  await button("Add status").click();
  await actions.getByLabel("Artifact text").fill("Table for two");
  await actions.getByLabel("Last chunk").check();
  await actions.getByLabel("Artifact text").press("Enter");
  await button("Cancel the task").click();
  await expect(current).toHaveText("CANCELED");
  const spoken = ["Book a table", "For how many?", "Just two", "Calling the restaurant", "Table for two"];
  await expect((await open("Conversation")).locator(".lc-bubble")).toHaveText(spoken);

  await open("Export");
  const exported: Record<string, string> = {};
  for (const format of ["SSE", "JSON Lines", "States", "Sequence"]) {
    await button(format).click();
    exported[format] = String((await downloaded(page, () => button("Download").click())).bytes);
  }
  expect(exported.States).toMatch(/^stateDiagram.*CANCELED/s);
  expect(exported.Sequence).toMatch(/^sequenceDiagram.*CANCELED/s);

  for (const format of ["SSE", "JSON Lines"]) {
    await docs(timeline(exported[format] ?? ""));
    await expect(page.locator("[data-verdict]")).toHaveAttribute("data-verdict", "ok");
    await expect(path).toHaveText(["SUBMITTED", "WORKING", "INPUT_REQUIRED", "WORKING", "CANCELED"]);
    await expect((await open("Conversation")).locator(".lc-bubble")).toHaveText(spoken);
  }
});

test("a finished task answers a cancel and a message with the server's errors", async ({ page, docs }) => {
  await docs(timeline(conversation, `message='${JSON.stringify(said("M-9", "USER", [{ text: "More" }]))}'`));
  const { open, button, refusal, events } = lifecycleOf(page);
  await open("Continue");
  await button("Cancel the task").click();
  await expect(refusal).toContainText("-32002");
  await button("Send the message").click();
  await expect(refusal).toContainText("-32004");
  await expect(events).toHaveCount(8);
});

test("actions that an earlier one replaces come back with their text", async ({ page, docs }) => {
  await docs(timeline(jsonLines([opened()])));
  const { view, state, path, slider, button, current, open, events } = lifecycleOf(page);
  await state("WORKING").click();
  await (await open("Continue")).getByLabel("Status message").fill("Long and carefully typed");
  await button("Add status").click();
  await state("FAILED").click();
  await expect(current).toHaveText("FAILED");
  await slider.fill("1");
  await state("COMPLETED").click();
  await expect(path).toHaveText(["SUBMITTED", "WORKING", "COMPLETED"]);
  await expect(view.getByRole("status")).toContainText("2 later actions");

  await button("Step back").click();
  await expect(events).toHaveCount(4);
  await expect(current).toHaveText("WORKING");
  await button("Go to the end and stay there").click();
  await expect(await open("Conversation")).toContainText("Long and carefully typed");
  await button("Redo").click();
  await expect(current).toHaveText("COMPLETED");
  await button("Reset").click();
  await expect(path).toHaveText(["SUBMITTED"]);
  await button("Step back").click();
  await expect(current).toHaveText("COMPLETED");
});

test("actions outlast an edit of the text", async ({ page, docs }) => {
  await docs(timeline(jsonLines([opened()])));
  const { view, state, path } = lifecycleOf(page);
  await state("WORKING").click();
  await expect(path).toHaveCount(2);
  await page.locator(".cm-content").fill(jsonLines([opened("T-2")]));
  await expect(view.locator(".lc-task")).toHaveText("T-2");
  await expect(path).toHaveText(["SUBMITTED", "WORKING"]);
});

test("an artifact keeps its label, and its place in the conversation", async ({ page, docs }) => {
  const artifacts = [{ artifactId: "A-1", parts: [{ text: "Two flights" }] }];
  const events = [
    opened(),
    chunk({ name: "draft", parts: [{ text: "Two " }] }),
    chunk({ parts: [{ text: "flights" }] }, { append: true }),
    moved("INPUT_REQUIRED", { message: said("M-2", "AGENT", [{ text: "Which one?" }]) }),
    { task: { ...opened().task, status: { state: "TASK_STATE_INPUT_REQUIRED" }, artifacts } },
  ];
  await docs(timeline(jsonLines(events)));
  const { view, open } = lifecycleOf(page);
  await expect(view.getByRole("option", { name: "Artifact draft" })).toHaveCount(2);
  await expect((await open("Conversation")).locator(".lc-bubble")).toHaveText(["Two flights", "Which one?"]);
});

test("a long path leaves out whole states", async ({ page, docs }) => {
  const turns = Array.from({ length: 9 }, () => [moved("WORKING"), moved("INPUT_REQUIRED")]).flat();
  await docs(timeline(jsonLines([opened(), ...turns, moved("COMPLETED")])));
  const { view, path } = lifecycleOf(page);
  await expect(path).toHaveCount(20);
  const shown = path.and(page.locator(":not(.visually-hidden)"));
  await expect(shown.last()).toHaveText("COMPLETED");
  expect(await shown.count()).toBeGreaterThan(2);
  expect(await view.locator(".lc-path").evaluate((line) => line.scrollWidth - line.clientWidth)).toBe(0);
});

test("a branch survives a restart of the engine", async ({ page, docs }) => {
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(address: string | URL) {
        super(address);
        const death = new MessageEvent("message", { data: { fault: { kind: "panic", detail: "" } } });
        addEventListener("kill-engine", () => this.dispatchEvent(death), { once: true });
      }
    };
  });
  await docs(timeline(jsonLines([opened()])));
  const { state, current, path } = lifecycleOf(page);
  await state("WORKING").click();
  await expect(current).toHaveText("WORKING");
  await Promise.all([page.waitForEvent("worker"), page.evaluate(() => dispatchEvent(new Event("kill-engine")))]);
  await state("FAILED").click();
  await expect(path).toHaveText(["SUBMITTED", "WORKING", "FAILED"]);
});

test("an event for a finished task is shown as not applied", async ({ page, docs }) => {
  await docs(timeline(jsonLines([opened(), moved("COMPLETED"), moved("WORKING")])));
  const { view, current, selected } = lifecycleOf(page);
  await expect(current).toHaveText("COMPLETED");
  await expect(selected.getByRole("img", { name: "Error" })).toBeVisible();
  await expect(view).toContainText("Not applied");
});

test("each of several tasks has its own path", async ({ page, docs }) => {
  await docs(timeline(jsonLines([opened(), opened("T-2"), moved("FAILED"), moved("WORKING", {}, "T-2")])));
  const { path, follow, numbers, button } = lifecycleOf(page);
  await expect(path).toHaveText(["SUBMITTED", "WORKING"]);
  await follow("Task T-1");
  await expect(numbers).toHaveText(["1", "3"]);
  await button("Next event").click();
  await expect(path).toHaveText(["SUBMITTED", "FAILED"]);
});

test("of 100,000 events only those in view are drawn", async ({ page, docs }) => {
  const updates = Array.from({ length: 99_999 }, (_, n) => chunk({ parts: [{ text: `${n} ` }] }, { append: n > 0 }));
  await docs(timeline(jsonLines([opened(), ...updates])), { css: "pre { height: 99px; content-visibility: hidden }" });
  const { slider, selected, events, view } = lifecycleOf(page);
  await expect(selected).toHaveAttribute("aria-posinset", "100000", { timeout: 60_000 });
  await slider.fill("54321");
  await expect(selected).toHaveAttribute("aria-posinset", "54322");
  await selected.click();
  expect(await events.count()).toBeLessThan(100);
  await view.getByRole("listbox").evaluate((list) => list.scrollTo(0, 0));
  await expect(events.first()).toHaveAttribute("aria-posinset", "1");
});

test("markup stays text, files download, and only raster images are drawn", async ({ page, docs }) => {
  const markup = '<img src="/x" id="injected"><script>throw 1</script>';
  const svg = '<svg xmlns="http://www.w3.org/2000/svg"><script>throw 1</script></svg>';
  const gif = "R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7";
  const parts = [
    { text: markup, mediaType: "text/html" },
    { data: { [markup]: [markup], big: "BIG" } },
    { url: `https://files.example/${markup}`, mediaType: "image/png", filename: markup },
    { raw: btoa(svg), mediaType: "image/svg+xml", filename: "drawing.svg" },
    { raw: gif, mediaType: "image/gif", filename: markup },
  ];
  const events = [
    opened(markup, [said(markup, "USER", [{ text: markup }], markup)]),
    opened(),
    chunk({ artifactId: markup, name: markup, parts }, {}, markup),
  ];
  const profile = JSON.stringify({ name: markup, transitions: { TASK_STATE_SUBMITTED: ["TASK_STATE_WORKING"] } });
  await docs(timeline(jsonLines(events).replace('"BIG"', "12345678901234567890"), `profile='${profile}'`));
  const { view, open, button, state, refusal } = lifecycleOf(page);
  await state("FAILED").click();
  await expect(refusal).toContainText("<script>throw 1</script>");

  for (const tab of ["Sequence", "Task", "Export", "Conversation"]) {
    await expect(await open(tab)).toContainText("<img src=");
    await expect(page.locator("#injected")).toHaveCount(0);
    await expect(view.locator("script, a, iframe, object")).toHaveCount(0);
  }
  await expect(view).toContainText("big: 12345678901234567890");
  await expect(view.locator("img")).toHaveJSProperty("naturalWidth", 1);
  const file = await downloaded(page, () => button("Download drawing.svg").click());
  expect([file.name, String(file.bytes)]).toEqual(["drawing.svg", svg]);
});

for (const theme of ["light", "dark"]) {
  test(`every panel is accessible in the ${theme} theme`, async ({ page, docs }) => {
    await docs(timeline(conversation, `theme="${theme}" profile="refund"`));
    const { open, state, refusal } = lifecycleOf(page);
    await state("WORKING").click();
    await expect(refusal).toBeVisible();
    for (const tab of ["Task", "Sequence", "Conversation", "Continue", "Export"]) {
      await open(tab);
      await expectAccessible(page);
    }
  });
}

test("in the playground the diagram is on the first screen, and the editor follows the timeline", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto("/");
  const { view, slider, path } = lifecycleOf(page);
  await expect(view.getByRole("group", { name: "State diagram" })).toBeInViewport({ ratio: 1 });
  await page.getByRole("tab", { name: "Task or stream" }).click();
  await page.locator(".cm-content:visible").fill(conversation);
  await expect(path).toHaveCount(5);
  await slider.fill("3");
  await expect(page.locator(".cm-current-event:visible").first()).toContainText("Four");
});

test("an agent's direct reply is shown, though it opens no task", async ({ page, docs }) => {
  const reply = { messageId: "M-1", contextId: "C-1", role: "ROLE_AGENT", parts: [{ text: "We are open" }] };
  await docs(timeline(`data: ${JSON.stringify({ message: reply })}\n\n`));
  await expect((await lifecycleOf(page).open("Conversation")).locator(".lc-bubble")).toHaveText(["We are open"]);
});

test("unsent text outlasts a look at another panel", async ({ page, docs }) => {
  await docs(timeline(jsonLines([opened()])));
  const { open } = lifecycleOf(page);
  await (await open("Continue")).getByLabel("Artifact text").fill("half a thought");
  await open("Conversation");
  await expect((await open("Continue")).getByLabel("Artifact text")).toHaveValue("half a thought");
});
