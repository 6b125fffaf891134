import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileUrl } from "../build/built.mjs";
import { dist, expect, firstVerdict, test } from "./support/test";

test("every page has the policy before its first script, style or link", () => {
  const pages = readdirSync(dist).filter((name) => name.endsWith(".html"));
  expect(pages).toContain("index.html");
  for (const name of pages) {
    const [before] = readFileSync(join(dist, name), "utf8").split(/<(?:script|style|link)/, 1);
    expect(before, name).toContain(`"Content-Security-Policy" content="default-src 'none';`);
  }
});

for (const [name, address] of [
  ["the site", "/"],
  ["the single file", fileUrl("a2a-playground.html")],
]) {
  test(`the policy of ${name} lets nothing reach another origin`, async ({ page, host }) => {
    const other = await host({});
    await page.goto(address);
    await firstVerdict(page);
    await page.evaluate(async (src) => {
      const load = (tag: string, properties: object) =>
        new Promise((settle) => {
          document.body.append(
            Object.assign(document.createElement(tag), properties, { onload: settle, onerror: settle }),
          );
        });
      const elements = [load("img", { src }), load("script", { src }), load("link", { rel: "stylesheet", href: src })];
      await Promise.allSettled([fetch(src, { mode: "no-cors" }), load("iframe", { src }), ...elements]);
    }, other.url);
    expect(other.requests).toEqual([]);
  });
}

test("judging a paste makes no request, not even to the site", async ({ page, site, host }) => {
  const other = await host({});
  await page.goto("/");
  await firstVerdict(page);
  const loaded = [...site.requests];
  const card = { name: "A", iconUrl: `${other.url}icon.png`, supportedInterfaces: [{ url: other.url }], skills: 7 };
  await page.locator(".cm-content").first().fill(JSON.stringify(card));
  await expect(page.locator("[data-rule]").filter({ hasText: "skills" }).first()).toBeVisible();
  expect(site.requests).toEqual(loaded);
  expect(other.requests).toEqual([]);
});
