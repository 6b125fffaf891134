import { fromBase64 } from "../base64";
import { unpack, wasmType } from "./unpack";

/** The engine is compressed with xz. It is a file of a known size, or has travelled as text. */
export type Source = { url: string; size: number } | { base64: string };

/** Called with the share of the file that has arrived, from 0 to 1. */
export type OnProgress = (progress: number) => void;

/** Unpacks and compiles while the bytes arrive. */
export function compileEngine(source: Source, onProgress?: OnProgress): Promise<WebAssembly.Module> {
  const wasm = "url" in source ? download(source.url, source.size, onProgress) : decode(source.base64);
  return WebAssembly.compileStreaming(wasm);
}

const decode = (base64: string) => unpack(new Blob([fromBase64(base64)]).stream());

async function download(url: string, size: number, onProgress?: OnProgress): Promise<Response> {
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`${url} answered HTTP ${response.status}`);
  // The service worker keeps the engine unpacked.
  if (response.headers.get("Content-Type") === wasmType) return response;

  let received = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      received += chunk.length;
      onProgress?.(Math.min(received / size, 1));
      output.enqueue(chunk);
    },
  });
  return unpack(response.body.pipeThrough(counter));
}
