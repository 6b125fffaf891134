import { signal } from "@preact/signals";
import { useRef } from "preact/hooks";
import type { Change, Comparison } from "../engine/api";
import { translations } from "../i18n/translations";
import type { Tab } from "../share/shared";
import { lang } from "../shell/language";
import { perTab } from "../shell/storage";
import { useAnswer } from "../shell/use-answer";
import { Icon } from "../ui/icon";
import { checkedText, shownCardTab } from "../workspace/checks";
import { reveal } from "../workspace/editors";
import { readText } from "../workspace/files";

const STRINGS = translations(
  {
    noCard: "Once a tab holds a readable Agent Card, you can compare it with another here.",
    other: "The other card",
    otherHint: "Paste an Agent Card, or drop its file here, to see which changes break clients.",
    open: "Open the other card",
    isOlder: "It is the earlier card",
    isNewer: "It is the later card",
    breaking: "Breaking",
    compatible: "Compatible",
    omitted: (count: number) => `${count} more are not listed.`,
  },
  {
    noCard: "任一标签页中有可读的 Agent Card 时，可以在这里把它与另一份名片比较。",
    other: "另一份名片",
    otherHint: "粘贴 Agent Card 或把文件拖到这里，查看哪些改动会破坏客户端。",
    open: "打开另一份名片",
    isOlder: "它是旧名片",
    isNewer: "它是新名片",
    breaking: "破坏性",
    compatible: "兼容",
    omitted: (count) => `另有 ${count} 条未列出。`,
  },
);

const STORED_AS = "compared";

/** Kept outside the panel, which is dropped while another is in front. */
const other = signal({ text: "", isOlder: true, ...Object(perTab.read(STORED_AS)) } as Other);

interface Other {
  text: string;
  isOlder: boolean;
}

function changeOther(changes: Partial<Other>): void {
  other.value = { ...other.value, ...changes };
  perTab.write(STORED_AS, other.value);
}

async function openOther(files: FileList | null | undefined): Promise<void> {
  const text = files?.[0] && (await readText(files[0]));
  if (text !== undefined) changeOther({ text });
}

/** Keeps the browser from leaving the page to show a dropped file. */
function onDrag(event: DragEvent): void {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  if (event.type === "drop") openOther(event.dataTransfer.files);
}

function onPaste(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData("text/plain");
  if (text && !(event.target instanceof HTMLTextAreaElement)) changeOther({ text });
}

export function ComparePanel() {
  const t = STRINGS[lang.value];
  const picker = useRef<HTMLInputElement>(null);
  const tab = shownCardTab.value;
  const { text, isOlder } = other.value;
  if (!tab) return <p class="panel-empty">{t.noCard}</p>;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the field and the button do the same by keyboard
    <div class="panel-page" tabIndex={-1} data-own-drop onDragOver={onDrag} onDrop={onDrag} onPaste={onPaste}>
      <label class="keys">
        <strong>{t.other}</strong>
        <textarea
          class="field"
          rows={3}
          spellcheck={false}
          placeholder={t.otherHint}
          value={text}
          onInput={(event) => changeOther({ text: event.currentTarget.value })}
        />
      </label>
      <div class="compare-bar">
        <button type="button" class="button" onClick={() => picker.current?.click()}>
          <Icon name="open" />
          {t.open}
        </button>
        <input
          ref={picker}
          type="file"
          hidden
          onChange={async ({ currentTarget: input }) => {
            await openOther(input.files);
            input.value = "";
          }}
        />
        {[true, false].map((older) => (
          <label key={older}>
            <input
              type="radio"
              name="other-card"
              checked={older === isOlder}
              onChange={() => changeOther({ isOlder: older })}
            />
            {older ? t.isOlder : t.isNewer}
          </label>
        ))}
      </div>
      {text.trim() && <Changes tab={tab} />}
    </div>
  );
}

function toneOf({ unread, compatible }: Comparison): string {
  if (unread) return "warning";
  return compatible ? "ok" : "error";
}

function Changes({ tab }: { tab: Tab }) {
  const t = STRINGS[lang.value];
  const { text, isOlder } = other.value;
  const own = checkedText(tab);
  const cards = isOlder ? { old: text, new: own } : { old: own, new: text };
  const comparison = useAnswer("diff", { ...cards, lang: lang.value });
  if (!comparison) return null;
  return (
    <>
      <p class={`callout ${toneOf(comparison)}`} role="status" data-compatible={comparison.compatible}>
        {comparison.verdict}
      </p>
      <ul class="changes">
        {comparison.changes.map((change, index) => (
          <ChangeRow key={index} change={change} tab={tab} />
        ))}
      </ul>
      {comparison.omitted > 0 && <p class="muted">{t.omitted(comparison.omitted)}</p>}
    </>
  );
}

function ChangeRow({ change, tab }: { change: Change; tab: Tab }) {
  const t = STRINGS[lang.value];
  const inEditor = other.value.isOlder ? change : change.old;
  return (
    <li data-breaking={change.breaking}>
      <span class={`chip ${change.breaking ? "error" : ""}`}>{change.breaking ? t.breaking : t.compatible}</span>
      {inEditor ? (
        <button type="button" onClick={() => reveal(tab, inEditor)}>
          {change.message}
        </button>
      ) : (
        <span>{change.message}</span>
      )}
    </li>
  );
}
