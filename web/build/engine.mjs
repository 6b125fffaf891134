import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { assetPath, rootFolder } from "./paths.mjs";

function go(...args) {
  const env = { ...process.env, GOOS: "js", GOARCH: "wasm", GOWORK: "off" };
  return execFileSync("go", args, { cwd: rootFolder, env, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
}

/** Compiles a main package of this module for GOOS=js. */
export function compileGo(directory) {
  const folder = mkdtempSync(join(tmpdir(), "a2a-engine-"));
  const file = join(folder, "engine.wasm");
  try {
    go("build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", file, directory);
    return readFileSync(file);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The engine in the forms in which it travels. */
export function packageEngine(wasm) {
  const packed = gzipSync(wasm, { level: 9, memLevel: 9 }).toString("base64");
  const script = `document.currentScript.engine="${packed}"`;
  const wasmPath = assetPath("engine", "wasm", wasm);
  const scriptPath = assetPath("engine", "js", script);
  return { packed, wasmPath, scriptPath, files: { [wasmPath]: wasm, [scriptPath]: script } };
}

/**
 * The compiler's own wasm_exec.js as a module. It would put `fs`, `process` and `Go` into the host's
 * globals, so it gets globals of its own. It gets no timers: the engine works only when called, and
 * a timer would keep Node running or wake a dead program.
 */
export function goRuntimeModule() {
  const runtime = readFileSync(join(go("env", "GOROOT").trim(), "lib/wasm/wasm_exec.js"), "utf8");
  return `/*! Includes the Go runtime. Copyright The Go Authors, BSD-3-Clause: https://go.dev/LICENSE */
  export function createGo(fs) {
    const globalThis = { Array, Date, Object, TextDecoder, TextEncoder, Uint8Array, crypto, performance };
    const setTimeout = () => 0, clearTimeout = () => {};
    ${runtime}
    return new globalThis.Go();
  }`;
}
