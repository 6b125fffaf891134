import type { Tab } from "../share/shared";
import { engine } from "../shell/engine";
import { notify } from "../shell/notices";
import { t } from "../shell/strings";
import { store } from "./store";

/** Far longer than any set of keys, and short enough to ask about at every paste. */
const LONGEST_KEYS = 200_000;

/** A key is no document, so one that was just pasted or opened in a tab moves on to the Signatures panel. */
export async function moveKeyOutOf(tab: Tab): Promise<void> {
  const { doc } = store.sheet(tab);
  if (doc.length > LONGEST_KEYS) return;
  // A failed engine is reported with the verdict.
  const isKey = await engine.call("isKey", { text: store.text(tab) }).catch(() => false);
  if (!isKey || store.sheet(tab).doc !== doc) return;
  store.moveToKeys(tab);
  notify({ tone: "info", text: t.value.keyMoved });
}
