import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { binary, loadModule } from "../build/built.mjs";
import { expect, test } from "./support/test";

const splinters = [..."{}[]:,\"'\\\n\r\t 0-e退😀\u0085“", "null", "True", "data: ", "\n\n", "\\ud800", "1e999", "//"];

/** A seeded source of whole numbers below a limit (Lehmer's generator). */
function dice(seed: number) {
  return (limit: number) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % limit;
  };
}

function mutate(text: string, roll: (limit: number) => number): string {
  const characters = [...text];
  for (let edits = roll(4); edits > 0; edits--) {
    characters.splice(roll(characters.length + 1), roll(3), ...(roll(2) ? [splinters[roll(splinters.length)]] : []));
  }
  return characters.join("");
}

function jsonLines(cwd: string, ...args: string[]) {
  const { stdout } = spawnSync(binary, [...args, "--format", "json"], { cwd, encoding: "utf8", maxBuffer: 1 << 28 });
  return stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
}

for (const [seed, options] of [{ lang: "en" }, { lang: "zh", profile: "refund" }].entries()) {
  test(`native and wasm report the same on every rule's mutated examples, with ${Object.values(options)}`, async () => {
    const folder = test.info().outputDir;
    mkdirSync(folder, { recursive: true });
    const roll = dice(seed + 1);
    const examples = jsonLines(folder, "explain").flatMap(({ bad, good }) => (bad ? [bad.text, good.text] : []));
    const texts = examples.flatMap((text) => [text, ...Array.from({ length: 5 }, () => mutate(text, roll))]);
    const names = texts.map((_, index) => String(index));
    for (const [index, name] of names.entries()) writeFileSync(join(folder, name), texts[index]);

    const flags = Object.entries(options).map(([name, value]) => `--${name}=${value}`);
    const native = jsonLines(folder, "check", ...flags, ...names);
    expect(native).toHaveLength(texts.length);
    const a2a = await loadModule();
    for (const [index, text] of texts.entries()) {
      assert.deepEqual({ ...a2a.check(text, options), file: names[index], text }, { ...native[index], text });
    }
  });
}
