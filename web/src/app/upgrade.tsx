import { unifiedMergeView } from "@codemirror/merge";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { createEditor } from "../editor/editor";
import type { FixResult } from "../engine/api";
import type { Tab } from "../share/shared";
import { engine } from "../shell/engine";
import { lang } from "../shell/language";
import { notifyFailure } from "../shell/notices";
import { t } from "../shell/strings";
import { Dialog } from "../ui/dialog";
import { Icon } from "../ui/icon";
import { optionsFor } from "../workspace/checks";
import { focusEditor } from "../workspace/editors";
import { rewrite } from "../workspace/fixes";
import { store } from "../workspace/store";

interface Upgrade extends FixResult {
  before: string;
}

/** Shows what the upgrade to 1.0 would change, and applies it on request. */
export function UpgradeButton({ tab }: { tab: Tab }) {
  const [upgrade, setUpgrade] = useState<Upgrade>();
  const words = t.value;
  const close = () => setUpgrade(undefined);

  async function propose() {
    const before = store.text(tab);
    const result = await engine.call("fix", { text: before, ...optionsFor(tab), upgrade: true });
    setUpgrade({ ...result, before });
  }

  function apply({ before, text }: Upgrade) {
    close();
    const changed = rewrite(tab, before, text, words.upgraded);
    if (changed) store.setReading(tab, { protocol: undefined });
    requestAnimationFrame(() => focusEditor(tab));
  }

  return (
    <>
      <button type="button" class="button" onClick={() => propose().catch(notifyFailure)}>
        <Icon name="upgrade" />
        {words.upgrade}
      </button>
      {upgrade && (
        <Dialog class="wide" title={words.upgrade} closeLabel={words.close} onClose={close}>
          {upgrade.notes.length > 0 && (
            <div class="callout info">
              <strong>{words.upgradeNotes}</strong>
              <ul>
                {upgrade.notes.map((note) => (
                  <li key={note}>{note}</li>
                ))}
              </ul>
            </div>
          )}
          {upgrade.text === upgrade.before ? (
            <p class="callout warning">{words.upgradeNothing}</p>
          ) : (
            <Diff before={upgrade.before} after={upgrade.text} />
          )}
          <div class="dialog-actions">
            {!upgrade.valid && <p class="muted">{words.upgradeInvalid}</p>}
            <button type="button" class="button" onClick={close}>
              {words.cancel}
            </button>
            <button
              type="button"
              class="button primary"
              disabled={upgrade.text === upgrade.before}
              onClick={() => apply(upgrade)}
            >
              {words.applyUpgrade}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}

function Diff({ before, after }: { before: string; after: string }) {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const editor = createEditor({
      text: after,
      label: t.value.upgradeDiff,
      lang: lang.value,
      readOnly: true,
      extensions: unifiedMergeView({
        original: before,
        mergeControls: false,
        gutter: false,
        collapseUnchanged: {},
        diffConfig: { scanLimit: 5000, timeout: 300 },
      }),
    });
    host.current?.append(editor.view.dom);
    return editor.destroy;
  }, [before, after]);
  return <div ref={host} class="diff" />;
}
