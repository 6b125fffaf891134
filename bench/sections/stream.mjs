import assert from "node:assert/strict";
import { ajvWithPositions } from "../peers/checkers.mjs";
import { events, list, sse } from "../support/documents.mjs";
import { loadModule, schemaOf } from "../support/product.mjs";
import { goal, ratio, table, time } from "../support/table.mjs";
import { race } from "../support/timing.mjs";

const inEnvelope = (result) => ({ jsonrpc: "2.0", id: 1, result });

function envelopeSchema({ $defs, $schema, ...result }) {
  const properties = { jsonrpc: { const: "2.0" }, id: { type: ["string", "number"] }, result };
  return { $schema, $defs, type: "object", required: Object.keys(properties), properties };
}

function eachEvent(check) {
  const prefix = "data: ";
  return (text) =>
    text.split("\n").flatMap((line) => (line.startsWith(prefix) ? check(line.slice(prefix.length)) : []));
}

export default async function () {
  const a2a = await loadModule();
  const schema = JSON.parse(schemaOf("StreamResponse"));
  const row = table("A token stream in `a2a.check`", "Stream", "Ours", "Ajv with positions", "Lead", "Goal");
  for (const [binding, wrap, peer] of [
    ["JSON-RPC", inEnvelope, ajvWithPositions(envelopeSchema(schema))],
    ["HTTP+JSON", (event) => event, ajvWithPositions(schema)],
  ]) {
    const contenders = [(text) => a2a.check(text).findings.filter((f) => f.severity === "error"), eachEvent(peer)];
    for (const count of [200, 40_000]) {
      const streams = list(4, (seed) => Buffer.from(sse(events(count, seed).map(wrap))).toString());
      for (const run of contenders) {
        assert.deepEqual(run(streams[0]), []);
        assert(run(streams[0].replace('"append":true', '"append":"yes"')).length > 0);
      }
      const [ours, ajv] = await race(contenders, streams, { warmUpMs: 500 });
      const name = `${binding}, ${count.toLocaleString("en-US")} events`;
      row(name, time(ours), time(ajv), ratio(ajv / ours), goal("2×", ajv / ours >= 2));
    }
  }
}
