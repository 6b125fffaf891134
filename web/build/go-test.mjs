// For `go test -exec`: runs a test binary with its jumps rewritten as the engine's are, to test that step too.

import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { goSupportFile } from "./compile.mjs";
import { makeJumpsDirect } from "./direct-jumps.mjs";

const [binary, ...args] = process.argv.slice(2);
writeFileSync(binary, makeJumpsDirect(readFileSync(binary)));
const runner = goSupportFile("go_js_wasm_exec");
// Go's runner has 8 KB for the environment.
process.exitCode =
  spawnSync(runner, [binary, ...args], { env: { PATH: process.env.PATH }, stdio: "inherit" }).status ?? 1;
