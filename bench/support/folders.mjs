import { mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { card, pretty } from "./documents.mjs";
import { scratch } from "./product.mjs";

/** Writes 10,000 cards of 2 KB, and returns their folder. */
export function saveCards(faulty) {
  const folder = mkdtempSync(join(scratch, "cards-"));
  for (let seed = 0; seed < 10_000; seed++) writeFileSync(join(folder, `${seed}.json`), pretty(card(4, seed, faulty)));
  return folder;
}
