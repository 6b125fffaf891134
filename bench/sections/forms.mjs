import assert from "node:assert/strict";
import { variants } from "../support/documents.mjs";
import { forms } from "../support/forms.mjs";
import { binary, execute, loadModule, save } from "../support/product.mjs";
import { goal, ratio, table, time } from "../support/table.mjs";
import { clock } from "../support/timing.mjs";

export default async function () {
  const a2a = await loadModule();
  const row = table(
    "Paste forms",
    ...["Form", "`a2a.check`, 1 KB", "1 MB", "10 MB", "Cost of a byte, 10 MB over 1 MB"],
    ...["Cost of a byte over JSON's, 10 MB", "Goal", "Command line, 10 MB"],
  );
  let costInJSON;
  for (const [name, write] of Object.entries(forms)) {
    const inputs = [1e3, 1.01e6, 10.1e6].map((size) => variants(size, write));
    const { documents, valid } = a2a.check(inputs[0][0]);
    assert(documents.length > 0 && documents.every(({ type }) => type !== "Unknown"), `${name} was not read`);
    const times = [];
    for (const [index, texts] of inputs.entries())
      times.push(await clock(a2a.check, texts, { rounds: 3 - index, roundMs: 50 }));
    const [, medium, large] = times.map((ms, index) => ms / inputs[index][0].length);
    costInJSON ??= large;
    const cost = large / costInJSON;
    const native = await clock((file) => execute(valid ? 0 : 1, binary, "check", file), [save("form", inputs[2][0])], {
      rounds: 1,
    });
    row(name, ...times.map(time), ratio(large / medium), ratio(cost), goal("4×", cost <= 4), time(native));
  }
}
