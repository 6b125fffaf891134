import type { Lang } from "../engine/api";
import type { Engine } from "../engine/engine";
import { DOCUMENT_TABS, type Shared } from "./shared";

/**
 * Keeps of each text what may be shared. `masked` names the kinds of value that were replaced, and
 * `alters` says that the receiver will see other problems.
 */
export async function maskShared(engine: Engine, original: Shared, lang: Lang) {
  const shared = structuredClone(original);
  const documents = DOCUMENT_TABS.flatMap((tab) => shared[tab] ?? []);
  const typed = (shared.handwork?.actions ?? []).flatMap((action) =>
    (["text", "message"] as const).filter((name) => action[name]).map((name) => ({ action, name })),
  );
  const result = await engine.call("share", {
    pastes: documents,
    profile: shared.profile ?? "",
    typed: typed.map(({ action, name }) => action[name] ?? ""),
    lang,
  });
  for (const [index, document] of documents.entries()) document.text = result.pastes[index] ?? "";
  for (const [index, { action, name }] of typed.entries()) action[name] = result.typed[index] ?? "";
  shared.profile &&= result.profile;
  return { shared, masked: result.masked, alters: result.alters };
}
