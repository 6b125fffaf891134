// The built product, in the forms in which it is measured.

import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { binary } from "../../web/build/built.mjs";

export * from "../../web/build/built.mjs";

export const scratch = mkdtempSync(join(tmpdir(), "a2a-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

export function save(name, text) {
  writeFileSync(join(scratch, name), text);
  return join(scratch, name);
}

export const schemaOf = (type) => execFileSync(binary, ["schema", type], { encoding: "utf8" });

/** Runs a whole process, with its output discarded, and requires that exit status. */
export function execute(status, command, ...args) {
  const done = spawnSync(command, args, { stdio: ["ignore", "ignore", "pipe"], encoding: "utf8" });
  if (done.status !== status) throw new Error(`${command} ${args.join(" ")} gave ${done.status}: ${done.stderr}`);
}
