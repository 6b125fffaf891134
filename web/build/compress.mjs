// Many hosts compress only text, and gzip is a third larger than xz, so the engine travels compressed.

import { existsSync } from "node:fs";
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import lzma from "lzma-native";
import { fingerprint, webFolder } from "./paths.mjs";

const cacheFolder = join(webFolder, "node_modules/.cache/engine");

/** Takes a tenth of the time, for a larger file. */
export const compressQuickly = (wasm) => lzma.compress(wasm, { preset: 1 });

/** Takes several seconds, so the latest result is kept for the next build. */
export async function compress(wasm) {
  const cached = join(cacheFolder, `${fingerprint(wasm)}.xz`);
  if (existsSync(cached)) return readFile(cached);
  const compressed = await lzma.compress(wasm, { preset: (7 | lzma.PRESET_EXTREME) >>> 0 });
  await rm(cacheFolder, { recursive: true, force: true });
  await mkdir(cacheFolder, { recursive: true });
  await writeFile(cached, compressed);
  return compressed;
}
