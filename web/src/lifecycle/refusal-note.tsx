import type { Lang, Refusal } from "../engine/api";
import { STRINGS } from "./strings";

/** Why a step or an action is refused, and by whom. */
export function RefusalNote({ lang, refusal }: { lang: Lang; refusal: Refusal }) {
  const t = STRINGS[lang];
  return (
    <span class="lc-refusal" data-refusal={refusal.rule} data-by={refusal.by}>
      <strong>{refusal.by === "protocol" ? t.byProtocol : t.byProfile}</strong> <span>{refusal.message}</span>
    </span>
  );
}
