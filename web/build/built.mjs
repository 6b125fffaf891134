// Where tests and benchmarks find what `make build` made. A2A_DIST and A2A_BIN name another build.

import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import lzma from "lzma-native";
import { rootFolder } from "./paths.mjs";

export const dist = resolve(process.env.A2A_DIST ?? join(rootFolder, "dist"));
export const binary = resolve(process.env.A2A_BIN ?? join(rootFolder, "bin/a2a-playground"));

export const fileUrl = (name) => pathToFileURL(join(dist, name)).href;
export const loadModule = async () => (await import(fileUrl("a2a.js"))).load();

/** The engine's wasm. */
export function readEngine() {
  const name = readdirSync(join(dist, "assets")).find((file) => file.endsWith(".bin"));
  return lzma.decompress(readFileSync(join(dist, "assets", name)));
}
