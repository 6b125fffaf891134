import { statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { readEngine } from "../build/built.mjs";
import { dist, expect, test } from "./support/test";

test("the engine is at most 1.5 MB gzipped", () => {
  expect(gzipSync(readEngine(), { level: 9 }).length).toBeLessThanOrEqual(1_500_000);
});

test("the single file is under 2.6 MB", () => {
  expect(statSync(join(dist, "a2a-playground.html")).size).toBeLessThan(2_600_000);
});
