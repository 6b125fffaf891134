// The ways in which a whole text of the user's comes into a tab.

import { LARGE_TEXT } from "../editor/settled";
import { docInSteps, docOf } from "../editor/text";
import type { Tab } from "../share/shared";
import { engine } from "../shell/engine";
import { notify } from "../shell/notices";
import { t } from "../shell/strings";
import { store } from "./store";

/** A paste over all of the tab's text. A small one is in place when this returns. */
export async function pasteText(tab: Tab, text: string): Promise<void> {
  const selected = store.sheet(tab).doc;
  const doc = text.length > LARGE_TEXT ? await docInSteps(text) : docOf(text);
  // What was typed meanwhile is not what the user chose to paste over.
  if (store.sheet(tab).doc === selected) store.paste(tab, text, doc);
  else store.openText(tab, text, { doc });
  await moveKeyOutOf(tab);
}

/** A file, or a paste that was aimed at no editor. */
export async function openText(tab: Tab, text: string, fileName?: string): Promise<void> {
  const doc = text.length > LARGE_TEXT ? await docInSteps(text) : docOf(text);
  store.openText(tab, text, { fileName, doc });
  await moveKeyOutOf(tab);
}

/** A key is no document, so it moves on to the Signatures panel. */
async function moveKeyOutOf(tab: Tab): Promise<void> {
  const { doc } = store.sheet(tab);
  if (doc.length > LARGE_TEXT) return;
  // A failed engine is reported with the verdict.
  const isKey = await engine.call("isKey", { text: store.text(tab) }).catch(() => false);
  if (!isKey || store.sheet(tab).doc !== doc) return;
  store.moveToKeys(tab);
  notify({ tone: "info", text: t.value.keyMoved });
}
