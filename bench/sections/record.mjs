import { execFileSync, spawn } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { binary, scratch } from "../support/product.mjs";
import { serving } from "../support/serving.mjs";
import { goal, table, time } from "../support/table.mjs";
import { median } from "../support/timing.mjs";

const relay = join(scratch, "relay");

/** Each event's way from the agent to the client, in milliseconds. */
async function delays(url, { streams, events, pause }) {
  const client = spawn(relay, ["client", url, streams, events, pause], { stdio: ["ignore", "pipe", "inherit"] });
  const microseconds = JSON.parse(Buffer.concat(await client.stdout.toArray()));
  if (microseconds.length !== streams * events) throw new Error(`only ${microseconds.length} events came through`);
  return microseconds.map((delay) => delay / 1000);
}

const all = (list) => list;
const LOADS = [
  { streams: 1, events: 2000, pause: "1ms", parts: { "1 stream": all } },
  { streams: 200, events: 100, pause: "50ms", parts: { "200 streams at once": all } },
  {
    streams: 1,
    events: 100_000,
    pause: "1us",
    parts: {
      "The first 1,000 of 100,000 events": (list) => list.slice(0, 1000),
      "The last 1,000 of them": (list) => list.slice(-1000),
    },
  },
];

export default async function () {
  execFileSync("go", ["build", "-o", relay, "."], { cwd: fileURLToPath(new URL("../relay", import.meta.url)) });
  const row = table(
    "An event's way from the agent to the client, median",
    "Load",
    "Direct",
    "Plain Go proxy",
    "`record`",
    "Goal",
  );
  await serving(relay, ["agent"], async (agent) => {
    for (const load of LOADS) {
      const measure = (url) => delays(url, load);
      const runs = [
        await measure(agent),
        await serving(relay, ["proxy", agent], measure),
        await serving(binary, ["record", "--addr", "127.0.0.1:0", agent], measure),
      ];
      for (const [name, part] of Object.entries(load.parts)) {
        const [direct, plain, ours] = runs.map((list) => median(part(list)));
        row(name, time(direct), time(plain), time(ours), goal("adds under 1 ms", ours - direct < 1));
      }
    }
  });
}
