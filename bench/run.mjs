// Prints the benchmarks as Markdown: node bench/run.mjs [SECTION...]. Needs `make build` first.

import { execFileSync } from "node:child_process";
import { cpus } from "node:os";

const sections = [
  "check",
  "stream",
  "native",
  "folder",
  "load",
  "size",
  "typing",
  "forms",
  "printouts",
  "replay",
  "fixing",
  "trust",
  "limits",
  "record",
  "agent",
  ...(process.env.BASE ? ["base"] : []),
];
const chosen = process.argv.length > 2 ? process.argv.slice(2) : sections;
const unknown = chosen.find((name) => !sections.includes(name));
if (unknown) throw new Error(`There is no section ${unknown}. Choose from: ${sections.join(" ")}`);

const go = execFileSync("go", ["env", "GOVERSION"], { encoding: "utf8" }).trim();
console.log(`Measured on ${cpus().length} × ${cpus()[0].model}, ${go}, Node ${process.version}.`);
for (const name of chosen) await (await import(`./sections/${name}.mjs`)).default();
