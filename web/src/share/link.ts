// A link's fragment is `#v1.` and the base64url of the zlib-compressed JSON of a `Shared`.
// zlib, not raw deflate, because its checksum tells a damaged link from a whole one.

import { fromBase64 } from "../base64";
import { readShared, type Shared } from "./shared";

const VERSION = 1;
/** The longest fragment that every browser opens. */
export const MAX_FRAGMENT = 1_000_000;
/** The engine's own limit. */
const MAX_INFLATED = 64 << 20;

export type LinkProblem = "damaged" | "oversized" | "too-new";

/** Returns the fragment, with its `#`. Masking credentials is the caller's job. */
export async function encodeLink(shared: Shared): Promise<string> {
  const json = JSON.stringify(shared.position === undefined ? shared : { ...shared, allRows: true });
  const stream = new Blob([json]).stream().pipeThrough(new CompressionStream("deflate"));
  let binary = "";
  for (const byte of new Uint8Array(await new Response(stream).arrayBuffer())) binary += String.fromCharCode(byte);
  return `#v${VERSION}.${btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** Returns null for a fragment that is no shared link. Never rejects. */
export async function decodeLink(fragment: string): Promise<Shared | LinkProblem | null> {
  const head = /^#v(\d+)(?:\.|$)/.exec(fragment);
  if (!head) return null;
  if (Number(head[1]) > VERSION) return "too-new";
  if (fragment.length > MAX_FRAGMENT) return "oversized";
  try {
    const json = await inflate(fromBase64(fragment.slice(head[0].length).replaceAll("-", "+").replaceAll("_", "/")));
    if (json === null) return "oversized";
    const value = JSON.parse(json);
    const shared = readShared(value);
    if (shared?.position !== undefined && value.allRows !== true) shared.skipsRows = true;
    return shared ?? "damaged";
  } catch {
    return "damaged";
  }
}

/** Returns null past the limit. Small slices keep a bomb from inflating far beyond it in one step. */
async function inflate(bytes: Uint8Array<ArrayBuffer>): Promise<string | null> {
  let offset = 0;
  const slices = new ReadableStream<BufferSource>({
    pull(controller) {
      if (offset >= bytes.length) return controller.close();
      controller.enqueue(bytes.subarray(offset, offset + 4096));
      offset += 4096;
    },
  });
  const reader = slices.pipeThrough(new DecompressionStream("deflate")).getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    size += next.value.length;
    if (size > MAX_INFLATED) return reader.cancel().then(() => null);
    chunks.push(next.value);
  }
  return new Blob(chunks).text();
}
