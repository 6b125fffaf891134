import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import type * as Link from "../src/share/link";
import { expect, test } from "./support/test";

declare const link: typeof Link;

/** Each batch has its number as its seed. LINK_FUZZ_BATCHES asks for a longer run. */
const BATCHES = Number(process.env.LINK_FUZZ_BATCHES ?? 2);

/** Runs in the browser, whose decompressor is the one that links meet. */
async function fuzz(seed: number) {
  let state = seed;
  function below(bound: number) {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  }
  const pick = <T>(...choices: T[]) => choices[below(choices.length)];
  const text = () => Array.from({ length: below(40) }, () => String.fromCharCode(below(pick(128, 65536)))).join("");
  const junk = (): unknown =>
    pick<unknown>(null, -1, 1.5, 1e99, true, text(), [], {}, { text: below(9) }, { text: text(), as: [] });
  const document = () =>
    pick(undefined, { text: text(), as: pick(undefined, text()), protocol: pick(undefined, "0.3" as const) });
  const mutate = (fragment: string) => {
    const at = below(fragment.length);
    return (
      fragment.slice(0, at) + pick("", "A", "_", "%", "=", " ", text()) + fragment.slice(at + pick(0, 1, 1, 9, 1e6))
    );
  };

  const outcomes: Record<string, number> = {};
  for (let round = 0; round < 500; round++) {
    const shared = {
      profile: text(),
      tab: "task" as const,
      position: below(1e5),
      card: document(),
      message: document(),
      task: document(),
    };
    const whole = await link.encodeLink(shared);
    const same = (other: unknown) => JSON.stringify(other) === JSON.stringify(shared);
    if (!same(await link.decodeLink(whole))) throw new Error(`no round trip: ${whole}`);

    const damaged = mutate(pick(whole, mutate(whole)));
    const read = await link.decodeLink(damaged);
    if (read !== null && typeof read === "object" && !same(read)) throw new Error(`damage went unnoticed: ${damaged}`);

    const odd = await link.encodeLink(
      pick(junk() ?? 0, { ...shared, [pick("__proto__", ...Object.keys(shared))]: junk() }) as object,
    );
    const kept = (await link.decodeLink(odd)) ?? "none";
    if (typeof kept === "object") {
      const strings = [
        kept.profile,
        ...[kept.card, kept.message, kept.task].flatMap((one) => (one ? [one.text ?? 0, one.as] : [])),
      ];
      const typed = strings.every((value) => value === undefined || typeof value === "string");
      if (!typed || !Number.isSafeInteger(kept.position ?? 0)) throw new Error(`a wrong type got through: ${odd}`);
    }
    for (const result of [read ?? "none", kept]) {
      const name = typeof result === "string" ? result : "opened";
      outcomes[name] = (outcomes[name] ?? 0) + 1;
    }
  }
  return outcomes;
}

test("the link decoder gives back what was encoded, or names a problem", async ({ page }) => {
  test.setTimeout(BATCHES * 45_000);
  const entryPoints = [fileURLToPath(new URL("../src/share/link.ts", import.meta.url))];
  await page.addScriptTag({
    content: buildSync({ entryPoints, bundle: true, write: false, globalName: "link" }).outputFiles[0].text,
  });
  for (let seed = 1; seed <= BATCHES; seed++) {
    expect(Object.keys(await page.evaluate(fuzz, seed))).toEqual(expect.arrayContaining(["opened", "damaged", "none"]));
  }
});
