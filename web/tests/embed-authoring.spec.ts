// What an author of docs can say about an example, and what they are told when it is set up wrongly.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { rootFolder } from "../build/paths.mjs";
import { encodeLink } from "../src/share/link";
import { element, escaped, expectVerdict, linesOf, test } from "./support/docs-page";
import { lifecycleOf } from "./support/lifecycle";
import { conversation, jsonLines, opened, said } from "./support/runs";
import { expect, firstVerdict } from "./support/test";

const message = JSON.stringify(said("M-1", "USER", [{ text: "hello" }]));
const excerpt = '{"name": "Refund desk", "capabilities": {"streaming": true}}';

test.use({ viewport: { width: 1000, height: 2400 } });

test("an example that is marked as abridged lacks nothing, but may still be wrong", async ({ page, docs }) => {
  await docs(`${element(excerpt, 'id="whole" type="AgentCard"')}
    ${element(excerpt, 'id="marked" type="AgentCard" abridged')}
    ${element(excerpt.replace("true", '"yes"'), 'id="faulty" type="AgentCard" abridged')}`);
  await expectVerdict(page.locator("#whole"), "error");
  await expectVerdict(page.locator("#marked"), "ok");
  await expect(page.locator("#marked").getByText("Abridged", { exact: true })).toBeVisible();
  await expect(page.locator("#faulty [data-severity=error]")).toHaveAttribute("data-rule", "wrong-type");
});

for (const [mark, text] of [
  ["an elision", excerpt.replace(/}$/, ", ... }")],
  ["a comment", excerpt.replace(/}$/, "\n  // the other members\n}")],
]) {
  test(`${mark} abridges an example, as in Markdown, and in the playground too`, async ({ page, docs, context }) => {
    await docs(element(text, 'type="AgentCard"'));
    await expectVerdict(page.locator("a2a-playground"), "ok");
    const link = page.getByRole("link", { name: "Open in playground" });
    const [playground] = await Promise.all([context.waitForEvent("page"), link.click()]);
    await expectVerdict(playground.locator("body"), "ok");
  });
}

test("an example that is wrong on purpose says so, and says if it is not wrong", async ({ page, docs }) => {
  await docs(
    `${element(message.replace("ROLE_USER", "user"), 'id="wrong" wrong')}${element(message, 'id="right" wrong')}`,
  );
  const wrong = page.locator("#wrong");
  await expectVerdict(wrong, "error");
  await expect(wrong.getByText("Wrong on purpose")).toBeVisible();
  await expect(page.locator("#right").getByRole("alert")).toContainText("has no error");

  await wrong.getByRole("textbox").fill(message);
  await expectVerdict(wrong, "ok");
  await expect(wrong.getByText(/wrong on purpose/i)).toBeHidden();
});

test("the comment that hides a block from the command line keeps a selector off it", async ({ page, docs }) => {
  const block = `<pre><code class="language-json">${escaped(message)}</code></pre>`;
  await docs(`<!-- a2a-playground: ignore -->\n${block}${block}`, { script: 'data-selector=".language-json"' });
  await expectVerdict(page.locator("main"), "ok");
  await expect(page.locator("main > pre").first()).toBeVisible();
  await expect(page.locator("main > pre").last()).toBeHidden();
});

test("a reference that names no card says so", async ({ page, docs }) => {
  const targets = ["heading", "anchor", "message", "nowhere"];
  await docs(`<h2 id="heading">Agent Card</h2><a id="anchor"></a><pre id="message">${escaped(message)}</pre>
    ${targets.map((target) => element(message, `card="#${target}"`)).join("")}`);
  await expect(page.locator("a2a-playground").getByRole("alert")).toHaveText([
    /#heading, which holds no Agent Card/,
    /#anchor, but this page has no code/,
    /#message, which holds no Agent Card/,
    /#nowhere, but this page has no code/,
  ]);
});

test("lines that are blocks, and line numbers among the code, give the text as written", async ({ page, docs }) => {
  const lines = ["{", "", '  "a": 1', "}"];
  const markup = lines.map((line, index) => `<div><span class="linenos">${index + 1}</span>${line}</div>`);
  await docs(`<div class="a2a-playground"><pre><code>${markup.join("")}</code></pre></div>`);
  await expect.poll(() => linesOf(page.locator("main"))).toEqual(lines);
});

test("Try again after a failed download brings every example to life", async ({ page, docs }) => {
  await page.route("**/assets/engine-*", (route) => route.abort());
  await docs(`${element(jsonLines([opened()]), 'id="run" view="lifecycle"')}${element(message, 'id="other"')}`);
  await expect(page.getByRole("alert")).toContainText(["could not be loaded", "could not be loaded"]);
  await page.locator("#run").getByRole("button", { name: "Try again" }).click();
  await expect(page.getByRole("alert")).toHaveCount(2);

  await page.unrouteAll();
  await page.locator("#run").getByRole("button", { name: "Try again" }).click();
  await expect(lifecycleOf(page).current).toHaveText("SUBMITTED");
  await expectVerdict(page.locator("#other"), "ok");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("if the view cannot be downloaded, the code stays, and comes to life later", async ({ page, docs }) => {
  await page.route("**/embed-view.js", (route) => route.abort());
  await Promise.all([page.waitForEvent("requestfailed"), docs(element(message))]);
  await expect(page.locator("pre")).toBeVisible();
  await page.unrouteAll();
  await expectVerdict(page.locator("a2a-playground"), "ok");
});

test("on a phone the title stays whole", async ({ page, docs }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await docs(element(message, 'title="send-message.json" profile="refund" abridged'));
  await page.getByRole("textbox").press("Space");
  await expect(page.getByRole("button", { name: "Restore" })).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole("link", { name: "Open in playground" })).toBeInViewport({ ratio: 1 });
  const title = page.getByText("send-message.json");
  expect(await title.evaluate((text) => text.scrollWidth <= text.clientWidth && text.clientHeight < 24)).toBe(true);
});

test("Open in playground carries the steps taken by hand, and the language", async ({ page, docs, context }) => {
  await docs(element(jsonLines([opened()]), 'view="lifecycle" lang="zh"'));
  const link = page.getByRole("link", { name: "在演练场中打开" });
  const before = await link.getAttribute("href");
  await page.locator("[data-state=TASK_STATE_WORKING]").click();
  await expect(page.locator("[data-state][aria-current=true]")).toHaveText("WORKING");
  await expect(link).not.toHaveAttribute("href", before as string);
  const [playground] = await Promise.all([context.waitForEvent("page"), link.click()]);
  await firstVerdict(playground);
  await expect(playground.locator("[data-state][aria-current=true]")).toHaveText("WORKING");
  await expect(playground.locator("html")).toHaveAttribute("lang", "zh-Hans");
});

for (const tab of ["card", "task"] as const) {
  test(`a frame opens a stream from the ${tab} tab at the link's event`, async ({ page }) => {
    await page.goto(`/embed.html${await encodeLink({ tab, [tab]: { text: conversation }, position: 2 })}`);
    await expect(lifecycleOf(page).current).toHaveText("INPUT_REQUIRED");
  });
}

test("a frame judges a link's text as the playground would", async ({ page }) => {
  await page.goto(`/embed.html${await encodeLink({ card: { text: excerpt, as: "AgentCard", abridged: true } })}`);
  await expectVerdict(page.locator("main"), "ok");
  const task = { text: conversation, expect: "TASK_STATE_FAILED" };
  await page.goto(`/embed.html${await encodeLink({ tab: "task", task })}`);
  await expectVerdict(page.locator("main"), "error");
});

test("the manual's frame holds a valid message", async ({ page }) => {
  const manual = readFileSync(join(rootFolder, "docs/embedding.md"), "utf8");
  await page.goto(`/${/src="[^"]*\/(embed\.html[^"]*)"/.exec(manual)?.[1]}`);
  await expectVerdict(page.locator("main"), "ok");
});
