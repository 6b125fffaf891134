import { useState } from "preact/hooks";
import { encodeLink, MAX_FRAGMENT } from "../share/link";
import { maskShared } from "../share/mask";
import { type DocumentTab, type Shared, TABS, type Tab } from "../share/shared";
import { STRINGS } from "../share/strings";
import { engine } from "../shell/engine";
import { lang } from "../shell/language";
import { notifyFailure } from "../shell/notices";
import { t } from "../shell/strings";
import { CopyButton } from "../ui/copy-button";
import { Dialog } from "../ui/dialog";
import { Icon } from "../ui/icon";
import { cardTab, optionsFor, taskTab } from "../workspace/checks";
import { store } from "../workspace/store";

/** A text scrolls beyond this many lines, so that the others stay in view. */
const MOST_ROWS = 10;

interface Sharing {
  /** Empty if it would be too long to open. */
  url: string;
  shared: Shared;
  masked: string[];
  alters: boolean;
  /** The bug report on the tab in front, which the profile's has none of. */
  markdown: string | undefined;
}

/** Without the engine nothing can be masked, so then there is no link either. */
async function prepare(): Promise<Sharing> {
  const result = await maskShared(engine, store.snapshot(), lang.value);
  const fragment = await encodeLink(result.shared);
  // The query is left out, since a host may keep a token there.
  const url = fragment.length > MAX_FRAGMENT ? "" : location.href.replace(/[?#].*/, "") + fragment;
  return { ...result, url, markdown: await bugReport(store.front.value, result.shared) };
}

/** It is made of the texts that were masked together, so it holds nothing that the link does not. */
async function bugReport(tab: Tab, shared: Shared): Promise<string | undefined> {
  if (tab === "profile") return undefined;
  const options = optionsFor(tab);
  const textIn = (other: DocumentTab | undefined) => other && shared[other]?.text;
  const report = await engine.call("markdown", {
    ...options,
    text: textIn(tab) ?? "",
    card: options.card && textIn(cardTab.value),
    task: options.task && textIn(taskTab.value),
  });
  return report.text;
}

export function ShareButton() {
  const [sharing, setSharing] = useState<Sharing>();
  return (
    <>
      <button type="button" class="button primary" onClick={() => prepare().then(setSharing, notifyFailure)}>
        <Icon name="link" />
        {t.value.share}
      </button>
      {sharing && <ShareDialog {...sharing} onClose={() => setSharing(undefined)} />}
    </>
  );
}

function ShareDialog({ url, shared, masked, alters, markdown, onClose }: Sharing & { onClose(): void }) {
  const words = STRINGS[lang.value];
  const tab = store.front.value;
  const isLocal = ["", "localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  return (
    <Dialog class="share" title={words.title} closeLabel={t.value.close} onClose={onClose}>
      {url ? (
        <>
          <div class="share-row">
            <input
              class="field"
              aria-label={words.link}
              value={url}
              readOnly
              onFocus={({ currentTarget: field }) => field.select()}
            />
            <CopyButton class="primary" lang={lang.value} label={words.copyLink} text={() => url} />
          </div>
          <p class="muted">{words.about}</p>
          {isLocal && <p class="muted">{words.localOnly}</p>}
        </>
      ) : (
        <p class="callout error">{words.tooLong}</p>
      )}
      <p class="callout" data-masked={masked.length}>
        {words.policy} {masked.length > 0 && <strong>{words.masked(masked)}</strong>} {words.readIt}
      </p>
      {alters && <p class="callout warning">{words.alters}</p>}
      {url && (
        <div class="shared-texts">
          {textsOf(shared).map(([name, title, text]) => (
            <SharedText key={name} name={name} title={title} text={text} open />
          ))}
        </div>
      )}
      {markdown && (
        <div class="share-report shared-texts">
          <div class="share-row">
            <p>
              <strong>{words.report}</strong>
              <span class="muted">{words.reportHint(t.value.tabs[tab])}</span>
            </p>
            <CopyButton lang={lang.value} label={words.copyMarkdown} text={() => markdown} />
          </div>
          <SharedText name="markdown" title={words.reportText} text={markdown} open={!url} />
        </div>
      )}
    </Dialog>
  );
}

/** Every text of the user's that a link holds, that of the tab in front first. */
function textsOf(shared: Shared): [name: string, title: string, text: string][] {
  const words = STRINGS[lang.value];
  const isFront = (tab: Tab) => Number(tab === shared.tab);
  const texts = TABS.toSorted((a, b) => isFront(b) - isFront(a)).map((tab): [string, string, string] => {
    const text = tab === "profile" ? shared.profile : shared[tab]?.text;
    return [tab, words.sentOf(t.value.tabs[tab]), text ?? ""];
  });
  if (shared.handwork) texts.push(["handwork", words.handwork, JSON.stringify(shared.handwork.actions, null, 2)]);
  // A built-in profile goes by its name alone.
  return texts.filter(([name, , text]) => (name === "profile" ? /\W/.test(text) : text !== ""));
}

function SharedText({ name, title, text, open }: { name: string; title: string; text: string; open: boolean }) {
  const rows = text.slice(0, 2000).split("\n", MOST_ROWS).length;
  return (
    <details open={open}>
      <summary>{title}</summary>
      <textarea
        class="code-block"
        data-shared={name}
        aria-label={title}
        rows={Math.max(rows, 3)}
        value={text}
        readOnly
      />
    </details>
  );
}
