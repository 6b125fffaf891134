import { useState } from "preact/hooks";
import { encodeLink, MAX_FRAGMENT } from "../share/link";
import { maskShared } from "../share/mask";
import { STRINGS } from "../share/strings";
import { engine } from "../shell/engine";
import { lang } from "../shell/language";
import { notifyFailure } from "../shell/notices";
import { t } from "../shell/strings";
import { CopyButton } from "../ui/copy-button";
import { Dialog } from "../ui/dialog";
import { Icon } from "../ui/icon";
import { cardTab, checkedText, optionsFor } from "../workspace/checks";
import { store } from "../workspace/store";

interface Link {
  /** Empty if it would be too long to open. */
  url: string;
  masked: string[];
}

/** Without the engine nothing can be masked, so then there is no link either. */
async function makeLink(): Promise<Link> {
  const { shared, masked } = await maskShared(engine, store.snapshot(), lang.value, checkedText(cardTab.value));
  const fragment = await encodeLink(shared);
  // The query is left out, since a host may keep a token there.
  return { url: fragment.length > MAX_FRAGMENT ? "" : location.href.replace(/[?#].*/, "") + fragment, masked };
}

async function markdown(): Promise<string> {
  const tab = store.front.value;
  return (await engine.call("markdown", { text: store.text(tab), ...optionsFor(tab) })).text;
}

export function ShareButton() {
  const [link, setLink] = useState<Link>();
  return (
    <>
      <button type="button" class="button primary" onClick={() => makeLink().then(setLink, notifyFailure)}>
        <Icon name="link" />
        {t.value.share}
      </button>
      {link && <ShareDialog {...link} onClose={() => setLink(undefined)} />}
    </>
  );
}

function ShareDialog({ url, masked, onClose }: Link & { onClose(): void }) {
  const words = STRINGS[lang.value];
  const tab = store.front.value;
  const isLocal = ["", "localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  return (
    <Dialog title={words.title} closeLabel={t.value.close} onClose={onClose}>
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
      {masked.length > 0 ? (
        <div class="callout warning" data-masked={masked.length}>
          <strong>{words.masked(masked.length)}</strong>
          <ul>
            {[...new Set(masked)].slice(0, 12).map((name) => (
              <li key={name}>{name}</li>
            ))}
          </ul>
          {words.maskedHint}
        </div>
      ) : (
        <p class="callout">{words.nothingMasked}</p>
      )}
      {tab !== "profile" && (
        <div class="share-row share-report">
          <p>
            <strong>{words.report}</strong>
            <span class="muted">{words.reportHint(t.value.tabs[tab])}</span>
          </p>
          <CopyButton lang={lang.value} label={words.copyMarkdown} text={markdown} />
        </div>
      )}
    </Dialog>
  );
}
