import { scriptPath } from "build:engine-paths";
import { siteUrl } from "../../site";
import { compilePacked } from "./unpack";

/** A classic script is all that loads from another origin without CORS headers. */
export async function compileEngine(): Promise<WebAssembly.Module> {
  // The script leaves the engine on its own element, not in the host's globals.
  const script: HTMLScriptElement & { engine?: string } = document.createElement("script");
  script.src = siteUrl(scriptPath);
  await new Promise((settle) => {
    script.onload = script.onerror = settle;
    document.head.append(script);
  });
  script.remove();
  if (!script.engine) throw new Error(`${script.src} could not be loaded`);
  return compilePacked(script.engine);
}
