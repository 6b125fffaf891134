import { engine } from "../app/engine";
import { lang } from "../app/language";
import { notify, notifyFailure } from "../app/notices";
import { t } from "../app/strings";
import { download } from "../ui/download";
import type { Sheet } from "./sheet";
import { activeTab } from "./sheets";
import { replaceText } from "./workspace";

/** One byte past the engine's limit, which is enough for it to refuse a file of any size. */
const MOST_READ = (64 << 20) + 1;

/** Opens the first file in the tab in front. */
export async function openFiles(files: FileList | null | undefined): Promise<void> {
  const [file, another] = files ?? [];
  if (!file) return;
  const tab = activeTab.value;
  try {
    const bytes = new Uint8Array(await file.slice(0, MOST_READ).arrayBuffer());
    const { text, problem } = await engine.call("decode", { bytes, lang: lang.value });
    if (problem) return notify({ tone: "error", text: `${file.name}: ${problem}` });
    replaceText(tab, text, file.name);
    if (another) notify({ tone: "info", text: t.value.firstFileOnly(file.name) });
  } catch (error) {
    notifyFailure(error);
  }
}

export function downloadSheet(sheet: Sheet): void {
  const form = sheet.report?.form ?? "json";
  const extension = ["json", "sse", "jsonl", "har"].includes(form) ? form : "txt";
  download(sheet.origin.fileName || `${sheet.tab}.${sheet.tab === "profile" ? "json" : extension}`, sheet.original());
}
