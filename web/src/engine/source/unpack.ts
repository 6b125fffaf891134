import { fromBase85 } from "./base85";

/** Compiles while the bytes arrive. The type is set here because many hosts get it wrong. */
export function compileStream(bytes: ReadableStream | null): Promise<WebAssembly.Module> {
  return WebAssembly.compileStreaming(new Response(bytes, { headers: { "Content-Type": "application/wasm" } }));
}

/** Compiles an engine that travelled as text: gzipped, then in base 85. */
export function compilePacked(packed: string): Promise<WebAssembly.Module> {
  return compileStream(new Blob([fromBase85(packed)]).stream().pipeThrough(new DecompressionStream("gzip")));
}
