import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { rootFolder } from "../../web/build/paths.mjs";
import { goal, ratio, table, time } from "../support/table.mjs";
import { median } from "../support/timing.mjs";

export default function () {
  const args = ["test", "-run", "^$", "-bench", "^BenchmarkNative$", "-benchtime", "150ms", "-count", "3"];
  const output = execFileSync("go", args, { cwd: join(rootFolder, "conformance"), encoding: "utf8" });
  const runs = [...output.matchAll(/^BenchmarkNative\/(\S+)\/(core|protojson)\S*\s+\d+\s+([\d.]+) ns/gm)];
  assert(runs.length > 0, output);
  const ms = (input, reader) =>
    median(runs.filter((run) => run[1] === input && run[2] === reader).map((run) => run[3] / 1e6));

  const row = table("Native `core.Check`", "Input", "Ours", "Strict `protojson`", "Lead", "Goal");
  for (const input of new Set(runs.map((run) => run[1]))) {
    const [ours, peer] = [ms(input, "core"), ms(input, "protojson")];
    row(input.replaceAll("/", ", "), time(ours), time(peer), ratio(peer / ours), goal("4×", peer / ours >= 4));
  }
}
