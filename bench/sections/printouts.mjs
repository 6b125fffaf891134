import assert from "node:assert/strict";
import { inspect } from "node:util";
import { events, message, pretty, variants } from "../support/documents.mjs";
import { protobufText, pydanticMessage, pythonLiteral } from "../support/printers.mjs";
import { binary, execute, loadModule, save } from "../support/product.mjs";
import { ratio, table, time } from "../support/table.mjs";
import { clock } from "../support/timing.mjs";

const one = (print) => (count, seed) => print(message(count, seed));
const each = (print) => (count, seed) => events(count, seed).map(print).join("\n");
const logged = (print) => each((event) => `2026-03-04 05:06:07 INFO received ${print(event)}`);
const consoleDir = (value) => inspect(value, { depth: null, maxArrayLength: null });

// The first is the yardstick for the others.
const notations = {
  "One JSON value": one(pretty),
  "Protobuf text": one(protobufText),
  "Protobuf text, events": each((event) => protobufText(event)),
  "Protobuf text in a log": logged(protobufText),
  pydantic: one(pydanticMessage),
  "Python literals in a log": logged(pythonLiteral),
  "`console.dir`": one(consoleDir),
  "`console.dir`, events": each(consoleDir),
};

export default async function () {
  const a2a = await loadModule();
  const row = table(
    "Printouts",
    ...["Notation", "`a2a.check`, 1 KB", "1 MB", "10 MB", "Cost of a byte, 10 MB over 1 MB"],
    ...["Cost of a byte over JSON's, 10 MB", "Command line, 10 MB"],
  );
  let costInJSON;
  for (const [name, write] of Object.entries(notations)) {
    const inputs = [1e3, 1.01e6, 10.1e6].map((size) => variants(size, write));
    assert(a2a.check(inputs[0][0]).valid, `${name} was not read`);
    const times = [];
    for (const [index, texts] of inputs.entries())
      times.push(await clock(a2a.check, texts, { rounds: 3 - index, roundMs: 50 }));
    const [, medium, large] = times.map((ms, index) => ms / inputs[index][0].length);
    costInJSON ??= large;
    const file = save("printout", inputs[2][0]);
    const native = await clock(() => execute(0, binary, "check", file), [file], { rounds: 1 });
    row(name, ...times.map(time), ratio(large / medium), ratio(large / costInJSON), time(native));
  }
}
