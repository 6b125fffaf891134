import { bundle } from "./bundle.mjs";

/** Runs the engine in this process, for pages that are written from what it knows. */
export async function startCaller(wasm) {
  const { js } = await bundle({ entry: "src/engine/direct.ts", format: "esm" });
  const { directCaller } = await import(`data:text/javascript,${encodeURIComponent(js)}`);
  return directCaller(await WebAssembly.compile(wasm));
}
