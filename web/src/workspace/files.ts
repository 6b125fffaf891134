import type { Tab } from "../share/shared";
import { engine } from "../shell/engine";
import { lang } from "../shell/language";
import { notify, notifyFailure } from "../shell/notices";
import { t } from "../shell/strings";
import { originalText } from "../state/sheet";
import { download } from "../ui/download";
import { reportOf } from "./checks";
import { openText } from "./new-text";
import { store } from "./store";

/** One byte past the engine's limit, which is enough for it to refuse a file of any size. */
const MOST_READ = (64 << 20) + 1;

/** Opens the first file in the tab in front. */
export async function openFiles(files: FileList | null | undefined): Promise<void> {
  const [file, another] = files ?? [];
  if (!file) return;
  const tab = store.front.value;
  const text = await readText(file);
  if (text === undefined) return;
  await openText(tab, text, file.name).catch(notifyFailure);
  if (another) notify({ tone: "info", text: t.value.firstFileOnly(file.name) });
}

/** A file's text, or undefined once a notice has said why it has none. */
export async function readText(file: File): Promise<string | undefined> {
  try {
    const bytes = new Uint8Array(await file.slice(0, MOST_READ).arrayBuffer());
    const { text, problem } = await engine.call("decode", { bytes, lang: lang.value });
    if (!problem) return text;
    notify({ tone: "error", text: `${file.name}: ${problem}` });
  } catch (error) {
    notifyFailure(error);
  }
  return undefined;
}

export function downloadTab(tab: Tab): void {
  const sheet = store.sheet(tab);
  const form = tab === "profile" ? "json" : (reportOf(tab)?.form ?? "json");
  const extension = ["json", "sse", "jsonl", "har"].includes(form) ? form : "txt";
  download(sheet.origin.fileName || `${tab}.${extension}`, originalText(sheet));
}
