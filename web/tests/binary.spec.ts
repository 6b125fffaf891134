import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { binary } from "../build/built.mjs";
import { test as base, dist, expect, firstVerdict } from "./support/test";

/** `served` is a copy of the binary that serves from an empty folder, with no tool on its PATH. */
const test = base.extend<{ served: URL }>({
  served: async ({ hosts }, use, { outputDir: cwd }) => {
    mkdirSync(cwd, { recursive: true });
    copyFileSync(binary, join(cwd, "a2a-playground"));
    const server = spawn("./a2a-playground", ["--addr", "127.0.0.1:0"], { cwd, env: {} });
    const [greeting] = await once(server.stdout, "data");
    const url = /http:\S+/.exec(String(greeting))?.[0] ?? "";
    hosts.push({ url, requests: [], close: async () => void server.kill() });
    await use(new URL(url));
  },
});

test("the binary serves the playground, and registers no service worker", async ({ page, served }) => {
  const registration = page.waitForResponse("**/offline.js");
  await page.goto(served.href);
  await firstVerdict(page);
  expect(await (await registration).text()).toBe("");
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
});

test("a busy port is named, with the way out", ({ served }) => {
  const { status, stderr } = spawnSync(binary, ["serve", "--addr", served.host], { encoding: "utf8" });
  expect(status).toBe(2);
  expect(stderr).toMatch(new RegExp(`${served.host} is in use.*--addr`));
});

test("export writes the files of dist", () => {
  const folder = test.info().outputPath("site");
  execFileSync(binary, ["export", folder]);
  expect(readdirSync(folder, { recursive: true }).sort()).toEqual(readdirSync(dist, { recursive: true }).sort());
});
