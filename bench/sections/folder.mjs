import { fileURLToPath } from "node:url";
import { saveCards } from "../support/folders.mjs";
import { binary, execute, save, schemaOf } from "../support/product.mjs";
import { goal, ratio, table, time } from "../support/table.mjs";
import { race } from "../support/timing.mjs";

const script = fileURLToPath(new URL("../peers/ajv-folder.mjs", import.meta.url));

export default async function () {
  const row = table(
    "A folder of 10,000 cards of 2 KB, whole process",
    "Cards",
    "Ours",
    "Node with Ajv",
    "Lead",
    "Goal",
  );
  const schema = save("schema.json", schemaOf("AgentCard"));
  for (const [name, status] of [
    ["valid", 0],
    ["faulty", 1],
  ]) {
    const [ours, ajv] = await race(
      [
        (folder) => execute(status, binary, "check", folder),
        (folder) => execute(status, process.execPath, script, schema, folder),
      ],
      [saveCards(status === 1)],
    );
    row(name, time(ours), time(ajv), ratio(ajv / ours), goal("2.5×", ajv / ours >= 2.5));
  }
}
