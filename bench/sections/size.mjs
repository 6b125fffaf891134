import { statSync } from "node:fs";
import { join } from "node:path";
import {
  bytesToFirstVerdict,
  downloadLimit,
  singleFileLimit,
  startHostOfVisits,
  visits,
} from "../../web/tests/support/download-size.mjs";
import { withBrowser } from "../support/browser.mjs";
import { dist } from "../support/product.mjs";
import { goal, table } from "../support/table.mjs";

const exact = (count) => `${count.toLocaleString("en-US")} bytes`;

export default async function () {
  const row = table("Size, from a host that compresses only text", "What", "Size", "Goal");
  await withBrowser(async (browser) => {
    for (const [name, address] of Object.entries(visits)) {
      const host = await startHostOfVisits();
      const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
      const bytes = await bytesToFirstVerdict(page, host, address);
      row(`To the first verdict of ${name}`, exact(bytes), goal("1.75 MB", bytes <= downloadLimit));
      await page.close();
      await host.close();
    }
  });
  const singleFile = statSync(join(dist, "a2a-playground.html")).size;
  row("`a2a-playground.html`, not compressed", exact(singleFile), goal("2.8 MB", singleFile < singleFileLimit));
}
