import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { joinDataSegments } from "./data-segments.mjs";
import { makeJumpsDirect } from "./direct-jumps.mjs";
import { rootFolder } from "./paths.mjs";

// Inlining makes wasm much larger, and a check three times as fast, so only the packages that gain from it have it.
// In them, go:noinline marks what is called from many places and seldom runs, which keeps the download within its limit.
const hotPackages = [
  ..."check grow identify model printout repair replay rule say split text traffic tree"
    .split(" ")
    .map((name) => `./core/internal/${name}`),
  ..."abi bytealg byteorder goarch runtime/... stringslite".split(" ").map((name) => `internal/${name}`),
  ..."bytes cmp encoding/binary math/bits reflect runtime strings sync sync/atomic unicode/utf8".split(" "),
  "./internal/wire",
  "github.com/goccy/go-json/...",
];
const inlining = ["-gcflags=all=-l", ...hotPackages.map((pattern) => `-gcflags=${pattern}=`)];

export function go(...args) {
  const env = { ...process.env, GOOS: "js", GOARCH: "wasm", GOWORK: "off" };
  return execFileSync("go", args, { cwd: rootFolder, env, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
}

/** One of the files that come with Go for running its wasm. */
export const goSupportFile = (name) => join(go("env", "GOROOT").trim(), "lib/wasm", name);

/** Compiles a main package of this module for GOOS=js. */
export function compileGo(directory) {
  const folder = mkdtempSync(join(tmpdir(), "a2a-engine-"));
  const file = join(folder, "engine.wasm");
  try {
    go("build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", ...inlining, "-o", file, directory);
    return joinDataSegments(makeJumpsDirect(readFileSync(file)));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
