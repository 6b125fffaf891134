import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { goSupportFile } from "./compile.mjs";
import { assetPath } from "./paths.mjs";

/** The reverse of src/engine/source/base85.ts. */
function toBase85(bytes) {
  const digits = Buffer.from(Array.from({ length: 87 }, (_, index) => 40 + index)).filter(
    (code) => code !== 60 && code !== 92,
  );
  const padding = -bytes.length & 3;
  const words = Buffer.concat([bytes, Buffer.alloc(padding)]);
  const text = Buffer.alloc((words.length / 4) * 5 + 1, digits[padding]);
  for (let index = 0; index < words.length / 4; index++) {
    let word = words.readUInt32BE(4 * index);
    for (let place = 4; place >= 0; place--, word = Math.floor(word / 85)) text[5 * index + place] = digits[word % 85];
  }
  return text.toString();
}

/** The engine in the forms in which it travels. */
export function packageEngine(wasm) {
  const packed = toBase85(gzipSync(wasm, { level: 9 }));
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
  const runtime = readFileSync(goSupportFile("wasm_exec.js"), "utf8");
  return `/*! Includes the Go runtime. Copyright The Go Authors, BSD-3-Clause: https://go.dev/LICENSE */
  export function createGo(fs) {
    const globalThis = { Array, Date, Object, TextDecoder, TextEncoder, Uint8Array, crypto, performance };
    const setTimeout = () => 0, clearTimeout = () => {};
    ${runtime}
    return new globalThis.Go();
  }`;
}
