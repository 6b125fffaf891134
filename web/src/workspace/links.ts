import { decodeLink } from "../share/link";
import { linkedPosition } from "../share/linked-position";
import type { Shared } from "../share/shared";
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
  else if (shared) openShared(shared);
}

/** The texts open at once. An older link's position has to be looked up, and follows when the engine has loaded. */
function openShared(shared: Shared): void {
  store.open(shared);
  if (!shared.skipsRows) return;
  const { sheets } = store.contents.value;
  linkedPosition(engine, shared).then(
    (position) => store.correctPosition(sheets, position),
    // A failed engine is reported with the verdict.
    () => {},
  );
}
