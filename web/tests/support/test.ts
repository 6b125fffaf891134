import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, type Page } from "@playwright/test";
import puppeteer, { type Browser } from "puppeteer-core";
import { dist } from "../../build/built.mjs";
import { programPath } from "../../build/programs.mjs";
import { type Host, type HostOptions, startHost } from "./host";

export { dist, expect };

interface Fixtures {
  /** Starts another origin, which lasts until the test ends. */
  host: (options: HostOptions) => Promise<Host>;
  hosts: Host[];
  /** The site, at `baseURL`. Like the command line's server, it registers no service worker. */
  site: Host;
  /** Playwright drives only its own build of Firefox, so the installed one is driven by Puppeteer. */
  firefox: Browser;
}

/** Every test fails on an uncaught error in a page, and on a request to anywhere but its own hosts. */
export const test = base.extend<Fixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  hosts: async ({}, use) => {
    const hosts: Host[] = [];
    await use(hosts);
    await Promise.all(hosts.map((host) => host.close()));
  },
  host: ({ hosts }, use) =>
    use(async (options) => {
      const host = await startHost(options);
      hosts.push(host);
      return host;
    }),
  site: async ({ host }, use) => use(await host({ folder: dist, files: { "offline.js": "" } })),
  baseURL: ({ site }, use) => use(site.url),
  context: async ({ context, hosts }, use) => {
    const faults: string[] = [];
    const isOurs = (url: string) => hosts.some((host) => new URL(host.url).origin === new URL(url).origin);
    context.on("weberror", (event) => faults.push(`uncaught: ${event.error().stack}`));
    context.on("request", (request) => {
      if (/^(http|ws)/.test(request.url()) && !isOurs(request.url())) faults.push(`request to ${request.url()}`);
    });
    await use(context);
    expect(faults).toEqual([]);
  },
  // biome-ignore lint/correctness/noEmptyPattern: as above.
  firefox: async ({}, use) => {
    const browser = await puppeteer.launch({ browser: "firefox", executablePath: programPath("firefox") });
    await use(browser);
    await browser.close();
  },
});

/** Waits until the engine's first result is on screen. Takes a page of Playwright or of Puppeteer. */
export async function firstVerdict(page: { waitForFunction(condition: () => boolean): Promise<unknown> }) {
  await page.waitForFunction(() => performance.getEntriesByName("first-verdict").length > 0);
}

export async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target).join(", ")}`)).toEqual([]);
}
