import { XzReadableStream } from "xz-decompress";
import { fromBase64 } from "../base64";

/** The engine is compressed with xz. It is a file of a known size, or has travelled as text. */
export type Source = { url: string; size: number } | { base64: string };

/** Called with the share of the file that has arrived, from 0 to 1. */
export type OnProgress = (progress: number) => void;

/** Unpacks and compiles while the bytes arrive. */
export async function compileEngine(source: Source, onProgress?: OnProgress): Promise<WebAssembly.Module> {
  const compressed = "url" in source ? await download(source.url, source.size, onProgress) : decode(source.base64);
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(new XzReadableStream(compressed), { headers }));
}

const decode = (base64: string) => new Blob([fromBase64(base64)]).stream();

async function download(url: string, size: number, onProgress?: OnProgress): Promise<ReadableStream<Uint8Array>> {
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`${url} answered HTTP ${response.status}`);
  let received = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      received += chunk.length;
      onProgress?.(Math.min(received / size, 1));
      output.enqueue(chunk);
    },
  });
  return response.body.pipeThrough(counter);
}
