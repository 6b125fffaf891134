import assert from "node:assert/strict";
import { plainAjv } from "../peers/ajv.mjs";
import { ajvWithPositions, languageService } from "../peers/checkers.mjs";
import { card, message, pretty, task, variants } from "../support/documents.mjs";
import { loadModule, schemaOf } from "../support/product.mjs";
import { bytes, goal, ratio, table, time } from "../support/table.mjs";
import { race } from "../support/timing.mjs";

export default async function () {
  const a2a = await loadModule();
  const row = table(
    "`a2a.check` in Node",
    ...["Input", "Ours", "JSON language service", "Ajv with positions", "Lead over the faster", "Goal", "Plain Ajv"],
  );
  for (const [type, make] of Object.entries({ AgentCard: card, Task: task, Message: message })) {
    const peers = [languageService, ajvWithPositions, plainAjv].map((peer) => peer(JSON.parse(schemaOf(type))));
    const contenders = [(text) => a2a.check(text).findings, ...peers];
    for (const [size, target] of [
      [2e3, 1],
      [60e3, 3],
      [2e6, 3],
    ]) {
      for (const faulty of [false, true]) {
        const name = `${type}, ${bytes(size)}, ${faulty ? "faulty" : "valid"}`;
        const inputs = variants(size, (count, seed) => pretty(make(count, seed, faulty)));
        for (const [index, run] of contenders.entries()) {
          assert.equal((await run(inputs[0])).length > 0, faulty, `contender ${index} misjudges ${name}`);
        }
        const [ours, service, positions, plain] = await race(contenders, inputs, { warmUpMs: 500 });
        const lead = Math.min(service, positions) / ours;
        row(
          name,
          time(ours),
          time(service),
          time(positions),
          ratio(lead),
          goal(`${target}×`, lead >= target),
          time(plain),
        );
      }
    }
  }
}
