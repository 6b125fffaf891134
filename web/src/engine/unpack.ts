import { XzReadableStream } from "xz-decompress";

export const wasmType = "application/wasm";

/** The engine's wasm, as it comes out of its xz file. */
export function unpack(compressed: ReadableStream<Uint8Array>): Response {
  return new Response(new XzReadableStream(compressed), { headers: { "Content-Type": wasmType } });
}
