import { dist } from "../../build/built.mjs";
import { startMeteredHost } from "./metered-host.mjs";

export const downloadLimit = 1_750_000;
export const singleFileLimit = 2_800_000;

const message = '{"messageId": "M-1", "role": "ROLE_USER", "parts": [{"text": "hello"}]}';
const docs = `<!doctype html><script defer src="embed.js"></script><a2a-playground><pre>${message}</pre></a2a-playground>`;

/** Each way to a first verdict, by its address. */
export const visits = {
  "the playground": "index.html",
  "an example in docs": "docs.html",
  "an example in a frame": `embed.html#text=${encodeURIComponent(message)}`,
  "the tutorial": "tutorial.html",
};

export const startHostOfVisits = () => startMeteredHost(dist, { pages: { "docs.html": docs } });

/** What a new page with an empty cache downloads from a new host until its first verdict. */
export async function bytesToFirstVerdict(page, host, address) {
  await page.addInitScript(() => addEventListener("a2a-report", () => performance.mark("first-verdict")));
  await page.goto(host.url + address);
  const mark = await page.waitForFunction(() => performance.getEntriesByName("first-verdict")[0]);
  return host.sentBefore(await mark.evaluate(({ startTime }) => performance.timeOrigin + startTime));
}
