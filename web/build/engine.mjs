import { readFileSync } from "node:fs";
import { goSupportFile } from "./compile.mjs";
import { assetPath } from "./paths.mjs";

/** The compressed engine in the forms in which it travels. */
export function packageEngine(compressed) {
  const base64 = compressed.toString("base64");
  const script = `document.currentScript.engine="${base64}"`;
  // Every host knows .bin, while some refuse to serve an extension that they do not know.
  const filePath = assetPath("engine", "bin", compressed);
  const scriptPath = assetPath("engine", "js", script);
  return {
    base64,
    published: { filePath, fileSize: compressed.length, scriptPath },
    files: { [filePath]: compressed, [scriptPath]: script },
  };
}

/**
 * The compiler's own wasm_exec.js as a module. It would put `fs`, `process` and `Go` into the host's
 * globals, so it gets globals of its own. It gets no timers: the engine works only when called, and
 * a timer would keep Node running or wake a dead program.
 */
export function goRuntimeModule() {
  const runtime = readFileSync(goSupportFile("wasm_exec.js"), "utf8");
  return `/*! Includes the Go runtime. Copyright The Go Authors, BSD-3-Clause: https://go.dev/LICENSE */
  export function createGo(fs) {
    const globalThis = { Array, Date, Object, TextDecoder, TextEncoder, Uint8Array, crypto, performance };
    const setTimeout = () => 0, clearTimeout = () => {};
    ${runtime}
    return new globalThis.Go();
  }`;
}
