import files from "build:engine-files";
import type { Source } from "../compile";
import { loadScript } from "../load-script";

export async function findEngine(): Promise<Source> {
  return { base64: await loadScript<string>(files.scriptPath, "engine") };
}
