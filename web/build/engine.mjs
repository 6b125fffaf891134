import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { go } from "./compile.mjs";
import { assetPath } from "./paths.mjs";

/** The engine in the forms in which it travels. */
export function packageEngine(wasm) {
  const packed = gzipSync(wasm, { level: 9 }).toString("base64");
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
