import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { open, withBrowser } from "../support/browser.mjs";
import { card, events, pretty, sse } from "../support/documents.mjs";
import { timeUntil } from "../support/playground.mjs";
import { binary, save } from "../support/product.mjs";
import { serving } from "../support/serving.mjs";
import { bytes, goal, table, time } from "../support/table.mjs";
import { medianOf } from "../support/timing.mjs";

const RUNS = [
  { count: 20, repeats: 5 },
  { count: 40_000, repeats: 1 },
];
const FREE_PORT = ["--addr", "127.0.0.1:0"];

function mocking(runFiles, use) {
  const { securitySchemes: _, securityRequirements: __, ...openCard } = card(3, 1);
  return serving(binary, ["mock", ...FREE_PORT, save("card.json", pretty(openCard)), ...runFiles], use);
}

async function elapsed(act) {
  const start = performance.now();
  await act();
  return performance.now() - start;
}

async function stream(agent, count) {
  const message = { messageId: crypto.randomUUID(), role: "ROLE_USER", parts: [{ text: "Go" }] };
  const response = await fetch(`${agent}/a2a`, {
    method: "POST",
    headers: { "A2A-Version": "1.0", "Content-Type": "application/json" },
    body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "SendStreamingMessage", params: { message } }),
  });
  assert.equal((await response.text()).match(/^data:/gm)?.length, count);
}

/** Only Linux tells this of a process that is running. */
function peakMemory(pid) {
  if (process.platform !== "linux") return "not measured";
  return bytes(1024 * /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1]);
}

function sendInPage(browser, agent) {
  return serving(binary, ["serve", ...FREE_PORT, "--agent", agent], async (url, pid) => {
    const { page } = await open(browser, url);
    const bar = page.locator(".connect");
    await bar.getByLabel("Message", { exact: true }).fill("Go");
    const send = () => bar.getByRole("button", { name: "Send", exact: true }).click();
    const ms = await timeUntil(page, '[data-state="TASK_STATE_COMPLETED"][aria-current=true]', "click", send);
    await page.close();
    return [time(ms), peakMemory(pid)];
  });
}

async function commands(agent) {
  const row = table("Commands against `mock` on loopback, whole process", "Command", "Time", "Goal");
  // The mock stalls unless its output is read meanwhile, so the command must not block Node.
  const timeOf = (command) => medianOf(5, () => elapsed(() => promisify(execFile)(binary, [command, agent])));
  row("`check URL`", time(await timeOf("check")), "");
  const probe = await timeOf("probe");
  row("`probe URL`", time(probe), goal("under 5 s", probe < 5000));
}

async function runs(browser) {
  const row = table(
    "A run from `mock`",
    "Events",
    "Size",
    "To a client",
    "Peak memory of `mock`",
    "From Send to the final state in Connect",
    "Peak memory of `serve`",
  );
  for (const { count, repeats } of RUNS) {
    // A task that asked for input would pause the mock.
    const text = sse(events(count, 1)).replaceAll("INPUT_REQUIRED", "WORKING");
    await mocking([save("run.sse", text)], async (agent, pid) => {
      const played = await medianOf(repeats, () => elapsed(() => stream(agent, count)));
      const ofMock = [time(played), peakMemory(pid)];
      row(
        count.toLocaleString("en-US"),
        bytes(Buffer.byteLength(text)),
        ...ofMock,
        ...(await sendInPage(browser, agent)),
      );
    });
  }
}

export default async function () {
  await mocking([], commands);
  await withBrowser(runs);
}
