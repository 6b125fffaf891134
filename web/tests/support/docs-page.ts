import type { Locator, Page } from "@playwright/test";
import type { Host } from "./host";
import { test as base, expect } from "./test";

/** Text as it must be written in HTML. */
export const escaped = (text: string) => text.replace(/[&<"]/g, (character) => `&#${character.charCodeAt(0)};`);

export const element = (text: string, attributes = "") =>
  `<a2a-playground ${attributes}><pre>${escaped(text)}</pre></a2a-playground>`;

export const expectVerdict = (example: Locator, tone: string) =>
  expect(example.locator("[data-verdict]")).toHaveAttribute("data-verdict", tone);

export const linesOf = (example: Locator) => example.locator(".cm-line").allTextContents();

export interface DocsOptions {
  /** Attributes of the script tag. */
  script?: string;
  /** The host's own stylesheet. */
  css?: string;
  lang?: string;
}

export function docsPage(site: Host, body: string, { script = "", css = "", lang = "en" }: DocsOptions = {}) {
  const html = `<!doctype html><html lang="${lang}"><meta charset="utf-8"><title>Docs</title>
    <link rel="stylesheet" href="host.css"><script defer src="${site.url}embed.js" ${script}></script>
    <main><h1>Docs</h1>${body}</main>`;
  // What docs/embedding.md tells a host to allow, and its own stylesheet.
  const policy = `default-src 'none'; style-src 'self'; script-src ${site.url} 'wasm-unsafe-eval'; worker-src blob:; img-src data:`;
  return {
    files: { "index.html": html, "host.css": `main { max-width: 760px } ${css}` },
    headers: { "Content-Security-Policy": policy },
  };
}

/** `docs` opens another origin's page that embeds the site. */
export const test = base.extend<{ docs: (body: string, options?: DocsOptions) => Promise<void> }>({
  docs: ({ page, site, host }, use) =>
    use(async (body, options) => {
      await page.goto((await host(docsPage(site, body, options))).url);
    }),
});

export async function downloaded(page: Page, click: () => Promise<void>) {
  const [download] = await Promise.all([page.waitForEvent("download"), click()]);
  const bytes = Buffer.concat(await (await download.createReadStream()).toArray());
  return { name: download.suggestedFilename(), bytes };
}
