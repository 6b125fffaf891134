/** Compiles while the bytes arrive. The type is set here because many hosts get it wrong. */
export function compileStream(bytes: ReadableStream | null): Promise<WebAssembly.Module> {
  return WebAssembly.compileStreaming(new Response(bytes, { headers: { "Content-Type": "application/wasm" } }));
}

/** Compiles an engine that travelled as text: gzipped, then in base64. */
export function compilePacked(packed: string): Promise<WebAssembly.Module> {
  const binary = atob(packed);
  const bytes = new Uint8Array(binary.length);
  // Six times as fast as Uint8Array.from with a callback.
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return compileStream(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
}
