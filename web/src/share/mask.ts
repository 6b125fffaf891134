import type { Lang } from "../engine/api";
import type { Engine } from "../engine/engine";
import { DOCUMENT_TABS, type Shared } from "./shared";

/** Replaces the credentials in every document. `masked` names them. */
export async function maskShared(engine: Engine, original: Shared, lang: Lang) {
  const shared = { ...original };
  const masked: string[] = [];
  for (const tab of DOCUMENT_TABS) {
    const document = shared[tab];
    if (!document) continue;
    const result = await engine.call("mask", { text: document.text, lang });
    shared[tab] = { ...document, text: result.text };
    masked.push(...result.masked);
  }
  return { shared, masked };
}
