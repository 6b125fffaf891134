import { statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { dist, readEngine } from "../support/product.mjs";
import { goal, table } from "../support/table.mjs";

const exact = (count) => `${count.toLocaleString("en-US")} bytes`;

export default function () {
  const row = table("Size", "File", "Size", "Goal");
  const engine = gzipSync(readEngine(), { level: 9 }).length;
  const singleFile = statSync(join(dist, "a2a-playground.html")).size;
  row("Engine, gzip", exact(engine), goal("1.5 MB", engine <= 1.5e6));
  row("`a2a-playground.html`", exact(singleFile), goal("2.6 MB", singleFile < 2.6e6));
}
