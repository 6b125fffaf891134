import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { rootFolder } from "../../web/build/paths.mjs";
import { card, events, list, message, sse } from "../support/documents.mjs";
import { binary, save, scratch } from "../support/product.mjs";
import { bytes, goal, ratio, table, time } from "../support/table.mjs";
import { median } from "../support/timing.mjs";

const json = JSON.stringify;
const withParts = (parts) => json({ ...message(1, 1), parts });

// Each is written at full size and at a tenth of it, and has the exit status that it must give.
const cases = [
  ["100,000 skills on one line", 0, (scale) => json(card(1e5 * scale, 1))],
  [
    "100,000 unknown members",
    0,
    (scale) => json({ ...card(1, 1), ...Object.fromEntries(list(1e5 * scale, (i) => [`member${i}`, i])) }),
  ],
  ["200,000 faults on one line", 1, (scale) => withParts(list(2e5 * scale, () => ({})))],
  ["A 20 MB `raw` part", 0, (scale) => withParts([{ raw: "QUJD".repeat(5e6 * scale) }])],
  ["A stream of 100,000 events", 0, (scale) => sse(events(1e5 * scale, 1))],
  ["5,000,000 numbers in a `data` part", 0, (scale) => withParts([{ data: list(5e6 * scale, (i) => i % 10) }])],
  [
    "20,000 parts nested 250 deep",
    0,
    (scale) =>
      withParts(list(2e4 * scale, () => ({ data: 0 }))).replaceAll(":0}", `:${"[".repeat(250)}${"]".repeat(250)}}`),
  ],
  ["100,000 tasks as JSON Lines", 0, (scale) => list(1e5 * scale, (i) => json(events(2, i)[0])).join("\n")],
  ["A card near the limit", 0, (scale) => json(card(2e5 * scale, 1))],
];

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
  for (const [name, status, write] of cases) {
    const full = measure(write(1), status);
    print(name, full, ratio(full.ms / measure(write(0.1), status).ms));
  }
  print("Past the limit, refused", measure(Buffer.alloc(200e6, " "), 1), "");
}
