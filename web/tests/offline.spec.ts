import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { fileUrl, readEngine } from "../build/built.mjs";
import { webFolder } from "../build/paths.mjs";
import { downloaded, expectVerdict } from "./support/docs-page";
import type { HostOptions } from "./support/host";
import { dist, expect, firstVerdict, test } from "./support/test";

const faultyMessage = '{"messageId": "M-1", "role": "ROLE_USER", "parts": []}';
const errors = '[data-rule][data-severity="error"]';

async function expectToJudge(page: Page) {
  await firstVerdict(page);
  await expect(page.locator(errors)).toHaveCount(0);
  await page.locator(".cm-content").first().fill(faultyMessage);
  await expect(page.locator(errors).first()).toContainText("parts");
}

const storedDeployments = (page: Page) => page.evaluate(() => caches.keys());
const untilStored = (page: Page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

test("the single file runs from file:// and asks for nothing else", async ({ page }) => {
  const requests: string[] = [];
  page.on("request", (request) => /^(blob|data):/.test(request.url()) || requests.push(request.url()));
  await page.goto(fileUrl("a2a-playground.html"));
  await expectToJudge(page);
  expect(requests).toEqual([fileUrl("a2a-playground.html")]);
});

test("the single file runs from file:// in Firefox", async ({ firefox }) => {
  const page = await firefox.newPage();
  await page.goto(fileUrl("a2a-playground.html"));
  await firstVerdict(page);
  expect(await page.$(errors)).toBeNull();
  await page.focus(".cm-content");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.type("7");
  await page.waitForSelector(errors);
});

test("the site's folder opens from file:// too", async ({ page }) => {
  await page.goto(fileUrl("index.html"));
  await expectToJudge(page);
});

test("the site runs in a sandboxed frame", async ({ page, site, host }) => {
  const frame = `<iframe sandbox="allow-scripts" width="1200" height="800" src="${site.url}"></iframe>`;
  await page.goto((await host({ files: { "index.html": frame } })).url);
  await firstVerdict(page.frames()[1]);
});

test("under a sub-path, with the wrong type for the engine, one visit is enough to work offline", async ({
  page,
  context,
  host,
}) => {
  const site = await host({ folder: dist, path: "/docs/tools/", types: { ".bin": "text/plain" } });
  await page.goto(site.url);
  await untilStored(page);
  await page.close();
  await site.close();
  await context.setOffline(true);

  for (const address of ["", "index.html?from=bookmark"]) {
    const later = await context.newPage();
    await later.goto(site.url + address);
    await expectToJudge(later);
  }
});

test("where the host drops .html from addresses, every page reloads offline", async ({ page, context, host }) => {
  const site = await host({ folder: dist, path: "/a2a/", dropsHtml: true });
  await page.goto(`${site.url}tutorial.html`);
  await expect(page).toHaveURL(`${site.url}tutorial`);
  await untilStored(page);
  await page.reload();
  await site.close();
  await context.setOffline(true);

  await page.reload();
  await expectVerdict(page.locator("#good-card"), "ok");
  await page.goto(`${site.url}rules.zh#unknown-state`);
  await expect(page.locator("#unknown-state")).toBeInViewport();
  await page.goto(`${site.url}index.html`);
  await expectToJudge(page);
});

for (const outage of ["503", "silence", "half an answer"] as const) {
  test(`the stored site stands in for a host that gives ${outage}`, async ({ page, host }) => {
    const deployment: HostOptions = { folder: dist };
    const site = await host(deployment);
    await page.goto(site.url);
    await untilStored(page);

    deployment.outage = outage;
    await page.reload();
    await expectToJudge(page);
    await page.goto(`${site.url}tutorial.html`);
    await expectVerdict(page.locator("#good-card"), "ok");
    // The reader waits for the host once for each page, not again for each of its scripts.
    expect(site.requests).not.toContain("/embed.js");
  });
}

test("Offline copy downloads with the network off", async ({ page, host }) => {
  const site = await host({ folder: dist });
  await page.goto(site.url);
  await untilStored(page);
  await site.close();
  const { name, bytes } = await downloaded(page, () => page.getByRole("link", { name: "Offline copy" }).click());
  expect(name).toBe("a2a-playground.html");
  expect(bytes.equals(readFileSync(`${dist}/${name}`))).toBe(true);
});

test("Offline copy says so when it has nothing to download from", async ({ page, site }) => {
  await page.goto("/");
  await firstVerdict(page);
  await site.close();
  await page.getByRole("link", { name: "Offline copy" }).click();
  await expect(page.getByText("could not be downloaded")).toBeVisible();
});

test("the service worker answers only for its own files", async ({ page, host }) => {
  const site = await host({ folder: dist, files: { "neighbour.html": "<p>Another page of the host</p>" } });
  await page.goto(site.url);
  await untilStored(page);
  expect((await page.goto(`${site.url}neighbour.html`))?.fromServiceWorker()).toBe(false);
  expect((await page.goto(site.url))?.fromServiceWorker()).toBe(true);
});

test("a new deployment replaces the stored one as a whole", async ({ page, host }, { outputDir: next }) => {
  const emptyCustomSection = Buffer.from([0, 2, 1, 120]);
  mkdirSync(next, { recursive: true });
  writeFileSync(`${next}/engine`, Buffer.concat([await readEngine(), emptyCustomSection]));
  const env = { ...process.env, A2A_WASM: `${next}/engine`, A2A_QUICK: "1" };
  execFileSync(process.execPath, ["build/site.mjs", next, "index.html"], { cwd: webFolder, env });

  async function engineOfVisit(url: string) {
    const request = page.waitForRequest(/\.bin$/);
    await page.goto(url);
    await firstVerdict(page);
    return (await request).url();
  }

  const deployment = { folder: dist };
  const site = await host(deployment);
  const oldEngine = await engineOfVisit(site.url);
  await untilStored(page);
  const [oldStore] = await storedDeployments(page);

  deployment.folder = next;
  const newEngine = await engineOfVisit(site.url);
  expect(newEngine).not.toBe(oldEngine);
  await expect.poll(() => storedDeployments(page)).toEqual([expect.not.stringContaining(oldStore)]);

  await site.close();
  expect(await engineOfVisit(site.url)).toBe(newEngine);
});
