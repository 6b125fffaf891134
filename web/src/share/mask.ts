import type { Lang } from "../engine/api";
import type { Engine } from "../engine/engine";
import { DOCUMENT_TABS, type Shared } from "./shared";

/** Replaces the credentials in every document. `masked` names them. `card` tells which headers hold API keys. */
export async function maskShared(engine: Engine, original: Shared, lang: Lang, card = original.card?.text) {
  const shared = { ...original };
  const masked: string[] = [];
  async function mask(text: string) {
    const args = { text, lang, card };
    const result = await engine.call("mask", args);
    for (const name of result.masked) masked.push(name);
    return result.text;
  }
  for (const tab of DOCUMENT_TABS) {
    const document = shared[tab];
    if (document) shared[tab] = { ...document, text: await mask(document.text) };
  }
  // The profile's tab takes any paste too.
  if (shared.profile) shared.profile = await mask(shared.profile);
  return { shared, masked };
}
