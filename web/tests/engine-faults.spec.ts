import type { Engine } from "../src/engine/engine";
import { withFaultyEngine } from "./support/faulty";
import { test as base, expect } from "./support/test";

declare const engine: Engine;

const test = base.extend({
  page: async ({ page, host }, use) => {
    const start =
      '<script type="module">import { startEngine } from "./client.js"; window.engine = startEngine();</script>';
    const { url } = await host({
      files: { "index.html": start, "client.js": await withFaultyEngine("src/engine/client.ts") },
    });
    await page.clock.install();
    await page.goto(url);
    await page.evaluate(() => engine.call("check", { text: "" }));
    await use(page);
  },
});

for (const [text, kind, detail] of [
  ["panic", "panic", /as requested.*main\.call.*faulty\/main\.go:\d+/s],
  ["recursion", "panic", /stack/],
  ["memory", "memory", /out of memory/],
  ["hang", "hang", /no answer to check/],
] as const) {
  test(`after ${text}, the call fails, the status says why, and a new engine serves the waiting call`, async ({
    page,
  }) => {
    const pending = await page.evaluateHandle((text) => {
      const statuses: unknown[] = [];
      engine.subscribe((status) => statuses.push(status));
      const calls = [
        engine.call("check", { text }).catch((error) => error.name),
        engine.call("check", { text: "next" }),
      ];
      return { statuses, calls };
    }, text);
    if (kind === "hang") await page.clock.fastForward("01:00");

    expect(await pending.evaluate(({ calls }) => Promise.all(calls))).toMatchObject(["EngineFault", { calls: 1 }]);
    expect(await pending.evaluate(({ statuses }) => statuses)).toEqual([
      { state: "ready", generation: 1, fault: { kind, detail: expect.stringMatching(detail) } },
    ]);
  });
}

test("only the newest call of a lane gets a result, and those that waited are never run", async ({ page }) => {
  const results = await page.evaluate(() =>
    Promise.all([
      engine.latest("a", "check", { text: "running" }),
      engine.latest("b", "check", { text: "another lane" }),
      engine.latest("a", "check", { text: "panic" }),
      engine.latest("a", "check", { text: "newest" }),
    ]),
  );
  expect(results).toMatchObject([undefined, { calls: 3 }, undefined, { calls: 4 }]);
});

test("text of any width arrives whole", async ({ page }) => {
  const texts = ["", "x".repeat(5000), "退".repeat(5000), "😀".repeat(9000), "x"];
  const answers = await page.evaluate(
    (texts) => Promise.all(texts.map((text) => engine.call("check", { text }))),
    texts,
  );
  const framing = 3 * 4 + "check".length + "text".length;
  expect(answers).toMatchObject(texts.map((text) => ({ length: framing + Buffer.byteLength(text) })));
});

base("a2a.js survives a panic, and does not mistake an old replay for a new one", async () => {
  const { load } = await import(
    `data:text/javascript,${encodeURIComponent(await withFaultyEngine("src/library/a2a.ts"))}`
  );
  const a2a = await load();
  const replay = a2a.replay("events");
  expect(() => a2a.check("panic")).toThrow(/as requested/);
  expect(a2a.check("fine")).toMatchObject({ calls: 1 });
  expect(() => replay.events()).toThrow(/lost when the engine stopped/);
});
