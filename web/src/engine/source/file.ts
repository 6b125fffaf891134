import files from "build:engine-files";
import { siteUrl } from "../../site";
import type { Source } from "../compile";
import { findEngine as findInScript } from "./script";

export async function findEngine(): Promise<Source> {
  // On file:// and in a sandboxed frame a page has no origin, and can load only classic scripts.
  return self.origin === "null" ? findInScript() : { url: siteUrl(files.filePath), size: files.fileSize };
}
