import { wasmPath } from "build:engine-paths";
import { siteUrl } from "../../site";
import { compileEngine as compileFromScript } from "./script";
import { compileStream } from "./unpack";

/** The quickest way, for pages of the site itself. */
export async function compileEngine(): Promise<WebAssembly.Module> {
  // On file:// and in a sandboxed frame a page has no origin, so it may not fetch its own files.
  if (self.origin === "null") return compileFromScript();
  const response = await fetch(siteUrl(wasmPath));
  if (!response.ok) throw new Error(`${response.url} answered HTTP ${response.status}`);
  return compileStream(response.body);
}
