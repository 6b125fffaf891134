import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { rootFolder } from "../../web/build/paths.mjs";
import { list } from "../support/documents.mjs";
import { largeInputs } from "../support/large-inputs.mjs";
import { binary, save, scratch } from "../support/product.mjs";
import { bytes, goal, ratio, table, time } from "../support/table.mjs";
import { median } from "../support/timing.mjs";

export default function () {
  const peakTool = join(scratch, "peak");
  execFileSync("go", ["build", "-o", peakTool, "./bench/peak"], { cwd: rootFolder });
  function measure(text, expected) {
    const args = [binary, "check", "--format", "json", save("large", text)];
    const runs = list(3, () => execFileSync(peakTool, args, { encoding: "utf8" }).split(" ").map(Number));
    assert.equal(runs[0][0], expected);
    const size = Buffer.byteLength(text);
    return { size, ms: median(runs.map((run) => run[1])) / 1e6, peak: Math.max(...runs.map((run) => run[2])) };
  }

  const row = table(
    "Large inputs, `check` on the command line",
    "Input",
    "Size",
    "Time",
    "Over a tenth of it",
    "Peak memory",
    "Goal",
  );
  function print(name, { size, ms, peak }, growth) {
    const bound = 10 * size + 30e6;
    row(name, bytes(size), time(ms), growth, bytes(peak), goal(bytes(bound), peak < bound));
  }
  for (const [name, status, write] of largeInputs) {
    const full = measure(write(1), status);
    print(name, full, ratio(full.ms / measure(write(0.1), status).ms));
  }
  print("Past the limit, refused", measure(Buffer.alloc(200e6, " "), 1), "");
}
