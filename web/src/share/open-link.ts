import { lang } from "../app/language";
import { notify } from "../app/notices";
import { openRuleExample } from "../examples/open-example";
import { open } from "../workspace/workspace";
import { decodeLink } from "./link";
import { STRINGS } from "./strings";

/** Opens what the address's fragment holds. */
export async function openLink(): Promise<void> {
  const { hash, href } = location;
  if (!hash) return;
  // A reload then brings back the user's edits rather than the link.
  history.replaceState(null, "", href.slice(0, -hash.length));
  const words = STRINGS[lang.value];

  const [, rule, kind] = /^#rule=(.*)\/(bad|good)$/.exec(hash) ?? [];
  if (rule && !(await openRuleExample(rule, kind === "bad" ? "bad" : "good"))) {
    notify({ tone: "error", text: words.unknownRule });
  }
  const shared = await decodeLink(hash);
  if (typeof shared === "string") notify({ tone: "error", text: words.problems[shared] });
  else if (shared) open(shared, shared.example ? "example" : "own");
}
