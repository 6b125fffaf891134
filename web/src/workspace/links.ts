import { linkedPosition } from "../lifecycle/linked-position";
import { decodeLink } from "../share/link";
import { STRINGS } from "../share/strings";
import { engine } from "../shell/engine";
import { lang } from "../shell/language";
import { notify } from "../shell/notices";
import { openRuleExample } from "./examples";
import { store } from "./store";

/** Opens what the address's fragment holds. */
export async function openLink(): Promise<void> {
  const { hash, href } = location;
  if (!hash) return;
  // A reload then brings back the user's edits rather than the link.
  history.replaceState(null, "", href.slice(0, -hash.length));
  const words = STRINGS[lang.value];

  const [, rule, kind] = /^#rule=(.*)\/(bad|good)$/.exec(hash) ?? [];
  if (rule) {
    const exists = await openRuleExample(rule, kind === "bad" ? "bad" : "good");
    if (!exists) notify({ tone: "error", text: words.unknownRule });
  }
  const shared = await decodeLink(hash);
  if (typeof shared === "string") notify({ tone: "error", text: words.problems[shared] });
  // Without an engine the texts must still open.
  else if (shared) store.open({ ...shared, position: await linkedPosition(engine, shared).catch(() => undefined) });
}
