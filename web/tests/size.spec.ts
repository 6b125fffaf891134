import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import {
  bytesToFirstVerdict,
  downloadLimit,
  singleFileLimit,
  startHostOfVisits,
  visits,
} from "./support/download-size.mjs";
import { dist, expect, test } from "./support/test";

const sizeOf = (...path: string[]) => statSync(join(dist, ...path)).size;

for (const [name, address] of Object.entries(visits)) {
  test(`${name} needs at most 1.75 MB from a host that compresses only text`, async ({ page, hosts }) => {
    const host = await startHostOfVisits();
    hosts.push({ ...host, requests: [] });
    const bytes = await bytesToFirstVerdict(page, host, address);
    const engine = readdirSync(join(dist, "assets")).find((file) => file.endsWith(".bin")) as string;
    expect(bytes, "the engine is counted").toBeGreaterThan(sizeOf("assets", engine));
    expect(bytes).toBeLessThanOrEqual(downloadLimit);
  });
}

test("the single file is under 2.8 MB", () => {
  expect(sizeOf("a2a-playground.html")).toBeLessThan(singleFileLimit);
});
