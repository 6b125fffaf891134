import type { Source } from "../compile";

/** The single file keeps the engine in an element, which is quicker to read than a string in a script. */
export async function findEngine(): Promise<Source> {
  return { base64: document.getElementById("engine")?.textContent ?? "" };
}
