import { bundle } from "../../build/bundle.mjs";
import { compileGo } from "../../build/compile.mjs";
import { compressQuickly } from "../../build/compress.mjs";
import { packageEngine } from "../../build/engine.mjs";

let engine: ReturnType<typeof packageEngine> | undefined;

/** One of our modules, bundled with the engine of testdata/faulty in place of the real one. */
export async function withFaultyEngine(entry: string): Promise<string> {
  engine ??= packageEngine(await compressQuickly(compileGo("./web/tests/testdata/faulty")));
  return (await bundle({ entry, engine: "inline", format: "esm" }, engine)).js;
}
