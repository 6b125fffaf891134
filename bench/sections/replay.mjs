import assert from "node:assert/strict";
import { events, list, sse } from "../support/documents.mjs";
import { paste, timeUntil, withPlayground } from "../support/playground.mjs";
import { loadModule } from "../support/product.mjs";
import { goal, table, time } from "../support/table.mjs";
import { clock, medianOf } from "../support/timing.mjs";

/** Events all over the stream, at which the task is working and waiting in turn. */
const stops = (count) =>
  list(22, (turn) => Math.floor((((turn * 7) % 22) / 22) * (count / 20)) * 20 + (turn % 2 ? 15 : 5));

async function jumpInPage(page, text, count) {
  await paste(page, text, "ok");
  const slider = page.locator(`input[type="range"][max="${count - 1}"]`);
  await slider.waitFor({ timeout: 120_000 });
  return medianOf(21, (turn) => {
    const state = `[data-state="TASK_STATE_${turn % 2 ? "INPUT_REQUIRED" : "WORKING"}"][aria-current="true"]`;
    return timeUntil(page, state, "input", () => slider.fill(String(stops(count)[turn])));
  });
}

export default async function () {
  const a2a = await loadModule();
  const row = table(
    "Replay",
    "Events",
    "`a2a.replay`",
    "For each event",
    "`frameAt`",
    "Jump in the page, to paint",
    "Goal",
  );
  for (const count of [10_000, 100_000]) {
    const streams = list(2, (seed) => sse(events(count, seed)));
    const whole = await clock((text) => a2a.replay(text).close(), streams, { rounds: 3 });
    const replay = a2a.replay(streams[0]);
    assert.equal(replay.length, count);
    const seek = await clock(replay.frameAt, stops(count), { rounds: 3, roundMs: 200 });
    replay.close();
    const jump = await withPlayground((page) => jumpInPage(page, streams[0], count));
    row(
      count.toLocaleString("en-US"),
      time(whole),
      time(whole / count),
      time(seek),
      time(jump),
      goal("50 ms", jump < 50),
    );
  }
}
