import type { Page } from "@playwright/test";
import { fileUrl } from "../build/built.mjs";
import { test } from "./support/live";
import { button, choose, editorText } from "./support/playground";
import { expect, expectAccessible, firstVerdict } from "./support/test";

const field = (page: Page, name: string) => page.locator(".connect").getByLabel(name, { exact: true });
const inBar = (page: Page, name: string | RegExp) =>
  page.locator(".connect").getByRole("button", { name, exact: true });
const traffic = (page: Page) => page.locator(".traffic-table");
const expectState = (page: Page, state: string) =>
  expect(field(page, "Task").locator("option:checked")).toContainText(state);

async function say(page: Page, text: string) {
  await field(page, "Message").fill(text);
  await field(page, "Message").press("Enter");
  await expect(field(page, "Message")).toHaveValue("");
}

async function savedHar(page: Page) {
  const download = page.waitForEvent("download");
  await inBar(page, "Save HAR").click();
  return Buffer.concat(await (await (await download).createReadStream()).toArray()).toString();
}

const INTERFACES = ["JSONRPC 1.0", "HTTP+JSON 1.0", "GRPC 1.0", "JSONRPC 0.3", "HTTP+JSON 0.3"];

for (const sdk of ["go", "js"] as const) {
  test(`the ${sdk} SDK's agent is asked, answered, followed and canceled on every interface`, async ({
    page,
    agent,
    playground,
  }) => {
    const { url } = await playground("serve", "--agent", await agent(sdk));
    await page.goto(url);
    await expect.poll(() => editorText(page)).toContain("/rpc");
    expect(page.url()).not.toContain("connect");

    for (const [index, name] of INTERFACES.entries()) {
      await field(page, "Interface").selectOption({ index });
      await expect(field(page, "Interface").locator("option:checked")).toContainText(name);
      if (sdk === "js" && name.startsWith("GRPC")) {
        // It is on another port.
        await expect(inBar(page, "Get")).toBeDisabled();
        await inBar(page, "Allow").click();
        await expect(inBar(page, "Get")).toBeEnabled();
      }
      await say(page, "ask");
      await expectState(page, "INPUT_REQUIRED");
      await expect(field(page, "Message")).toHaveAttribute("placeholder", /waiting/);
      await say(page, `order-${index}`);
      await expectState(page, "COMPLETED");
      await expect(traffic(page)).toContainText(`order-${index}`);

      await say(page, "wait");
      await expectState(page, "WORKING");
      // The stream is still open, and its events are already in view.
      await expect(page.locator("[data-state][aria-current=true]")).toHaveAttribute("data-state", "TASK_STATE_WORKING");
      await inBar(page, "Subscribe").click();
      await expect(inBar(page, "Stop 2 calls")).toBeVisible();
      await inBar(page, "Cancel").click();
      await expectState(page, "CANCELED");
      await expect(inBar(page, /^Stop/)).toBeHidden();
    }
    await expect(page.locator('[data-severity="error"]')).toHaveCount(0);
  });

  test(`the ${sdk} SDK's agent takes a file and data, and pushes its updates`, async ({ page, agent, playground }) => {
    await page.goto((await playground("serve", "--agent", await agent(sdk))).url);
    await field(page, "Stream").uncheck();
    await field(page, "Push").check();
    await page
      .locator(".connect input[type=file]")
      .setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer: Buffer.from("hi") });
    await expect(page.locator(".connect-file")).toHaveText("a.txt");
    await inBar(page, "Data").click();
    await field(page, "JSON to send as a data part").fill('{"order": 7}');
    await say(page, "hello");
    await expectState(page, "COMPLETED");

    const pushed = async () => {
      const { entries } = JSON.parse(await savedHar(page)).log;
      return entries
        .slice(2)
        .map(({ request }) => request.postData.text)
        .join();
    };
    await expect.poll(pushed).toMatch(/artifactUpdate.*aGk=.*"order":7.*COMPLETED/);
    await choose(page, "More", "List tasks");
    await expect(traffic(page)).toContainText("ListTasks");
    await expect(page.locator('[data-severity="error"]')).toHaveCount(0);
  });
}

test("a request is edited and sent again, and credentials stay out of storage and the capture", async ({
  page,
  agent,
  playground,
}) => {
  await page.goto((await playground("serve")).url);
  await button(page, "Connect").click();
  await field(page, "The agent's address").fill(await agent("js"));
  await inBar(page, "Headers").click();
  await field(page, "Headers").fill("Authorization: Bearer s3cr3t-Xq81LmZ");
  await inBar(page, "Fetch card").click();
  await say(page, "first");
  await expectState(page, "COMPLETED");
  await expectAccessible(page);

  await traffic(page).getByText("SendStreamingMessage").first().click();
  await button(page, "Edit and resend").click();
  const body = page.getByRole("dialog").getByLabel("Body");
  await body.fill((await body.inputValue()).replace('"first"', '"<b>second</b>"').replace('"messageId": "', "$&2"));
  await page.getByRole("dialog").getByRole("button", { name: "Send" }).click();
  await expect(traffic(page)).toContainText("<b>second</b>");

  await field(page, "The agent's address").fill("http://another.example");
  await inBar(page, "Headers").click();
  await expect(field(page, "Headers")).toHaveValue("");

  await page.reload();
  await expect(traffic(page)).toContainText("<b>second</b>");
  const har = await savedHar(page);
  expect(har.match(/"Authorization"/g)).toHaveLength(3);
  expect(har + (await page.evaluate(() => JSON.stringify([localStorage, sessionStorage])))).not.toContain("s3cr3t");
});

test("an agent that is down is named, and so is a server that has stopped", async ({ page, host, playground }) => {
  const down = await host({ files: {} });
  const server = await playground("serve", "--agent", down.url);
  await down.close();
  await page.goto(server.url);
  await expect(page.locator(".connect")).toContainText("check that the agent is running");
  server.process.kill();
  await expect(page.locator(".connect")).toContainText("has stopped");
});

test("record --page shows a client's traffic as it passes", async ({ page, agent, playground }) => {
  const { url, printed } = await playground("record", "--page", await agent("js"));
  await page.goto(url);
  await expect(page.locator(".connect")).toContainText("Recording");
  await fetch(`${printed[0]}/rest/message:send`, {
    method: "POST",
    headers: { "A2A-Version": "1.0", "Content-Type": "application/json" },
    body: JSON.stringify({ message: { messageId: "M-1", role: "ROLE_USER", parts: [{ text: "recorded" }] } }),
  });
  await expect(traffic(page)).toContainText("recorded");
});

test("the static site and the single file show the command, and connect nowhere", async ({ page, site }) => {
  for (const address of [site.url, `${fileUrl("a2a-playground.html")}?connect=X`]) {
    await page.goto(address);
    await firstVerdict(page);
    await button(page, "Connect").click();
    await expect(page.getByRole("dialog")).toContainText("a2a-playground serve --agent");
  }
  expect(site.requests.join()).not.toContain("connect");
});
