// What a team would write to check a folder: node ajv-folder.mjs SCHEMA FOLDER

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { plainAjv } from "./ajv.mjs";

const [schema, folder] = process.argv.slice(2);
const check = plainAjv(JSON.parse(readFileSync(schema, "utf8")));
const lines = readdirSync(folder).flatMap((name) =>
  check(readFileSync(join(folder, name), "utf8")).map((error) => `${name} ${error.instancePath} ${error.message}`),
);
console.log(lines.join("\n"));
process.exitCode = lines.length > 0 ? 1 : 0;
