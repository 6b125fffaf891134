// Each recipe of docs/embedding.md, built by its real generator with line numbers and highlighted lines.

import { execFile } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import type { Page } from "@playwright/test";
import { webFolder } from "../build/paths.mjs";
import { programPath } from "../build/programs.mjs";
import { expectVerdict, linesOf } from "./support/docs-page";
import { lifecycleOf } from "./support/lifecycle";
import { dist, expect, test } from "./support/test";

const projects = join(webFolder, "tests/generators");
const installed = (name: string) => join(projects, "node_modules/.bin", name);

const generators = {
  docusaurus: {
    source: "docs/examples.mdx",
    command: () => [installed("docusaurus"), "build", "--no-minify", "--out-dir"],
  },
  mkdocs: { source: "docs/examples.md", command: () => [programPath("mkdocs"), "build", "--site-dir"] },
  vitepress: { source: "examples.md", command: () => [installed("vitepress"), "build", "--outDir"] },
};

async function shown(page: Page, id: string) {
  const example = page.locator(`#${id}`);
  await example.evaluate((block) => block.scrollIntoView());
  return example;
}

for (const [name, { source, command }] of Object.entries(generators)) {
  test.describe(name, () => {
    // One worker runs them all, so that the site is built once.
    test.describe.configure({ mode: "default" });
    const markdown = readFileSync(join(projects, name, source), "utf8");
    const [card, stream] = [...markdown.matchAll(/^```.+\n([^`]*)\n```$/gm)].map(([, code]) => code);
    let project: string;

    test.beforeAll(async () => {
      test.setTimeout(600_000);
      project = mkdtempSync(join(tmpdir(), `a2a-${name}-`));
      cpSync(join(projects, name), project, { recursive: true });
      cpSync(join(projects, "package.json"), join(project, "package.json"));
      symlinkSync(join(projects, "node_modules"), join(project, "node_modules"));
      const [program, ...args] = command();
      const env = { ...process.env, NO_UPDATE_NOTIFIER: "1" };
      await promisify(execFile)(program, [...args, "built"], { cwd: project, env });
      cpSync(dist, join(project, "built/a2a"), { recursive: true });
    });
    test.afterAll(() => rmSync(project, { recursive: true }));

    test.beforeEach(async ({ page, host }) => {
      await page.goto((await host({ folder: join(project, "built") })).url);
      await page.getByRole("link", { name: "See the examples" }).click();
    });

    for (const arrival of ["a link", "a reload"]) {
      test(`after ${arrival}, each block has its text as written, its title and its verdict`, async ({ page }) => {
        await page.locator("#card").waitFor();
        if (arrival === "a reload") await page.reload();
        const cardExample = await shown(page, "card");
        await expectVerdict(cardExample, "ok");
        await expect.poll(() => linesOf(cardExample)).toEqual(card.split("\n"));
        await expect(cardExample.locator(".embed-subject")).toHaveText("agent-card.json");

        const streamExample = await shown(page, "stream");
        await expectVerdict(streamExample, "ok");
        expect((await linesOf(streamExample)).slice(0, 3)).toEqual(stream.trimEnd().split("\n"));
        await expect(lifecycleOf(page).current).toHaveText("COMPLETED");

        const image = await shown(page, "image");
        await expect(image.locator("[data-rule=mode-not-offered]")).toContainText("image/png");
        await expect(image.getByText("Wrong on purpose")).toBeVisible();
        await expectVerdict(await shown(page, "excerpt"), "ok");
      });
    }

    if (name === "mkdocs") {
      test("annotations stay out of the JSON, and are listed under it", async ({ page }) => {
        const example = await shown(page, "annotated");
        await expectVerdict(example, "ok");
        expect(JSON.parse((await linesOf(example)).join("\n")).messageId).toBe("M-1");
        await expect(example.locator("dt")).toHaveText(["Line 2", "Line 4"]);
        await expect(example.locator("dd")).toHaveText([/makes up the messageId/, /at least one part/]);
      });
    }
  });
}
