import { unifiedMergeView } from "@codemirror/merge";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { createEditor } from "../editor/editor";
import type { FixResult } from "../engine/api";
import { Dialog } from "../ui/dialog";
import { Icon } from "../ui/icon";
import { optionsFor } from "../workspace/context";
import { rewrite } from "../workspace/mending";
import type { Sheet } from "../workspace/sheet";
import { engine } from "./engine";
import { lang } from "./language";
import { notifyFailure } from "./notices";
import { t } from "./strings";

interface Upgrade extends FixResult {
  before: string;
}

/** Shows what the upgrade to 1.0 would change, and applies it on request. */
export function UpgradeButton({ sheet }: { sheet: Sheet }) {
  const [upgrade, setUpgrade] = useState<Upgrade>();
  const words = t.value;
  const close = () => setUpgrade(undefined);

  async function propose() {
    const before = sheet.editor.text();
    const result = await engine.call("fix", { text: before, ...optionsFor(sheet.tab), upgrade: true });
    setUpgrade({ ...result, before });
  }

  function apply({ before, text }: Upgrade) {
    close();
    sheet.protocol.value = undefined;
    rewrite(sheet, before, text, words.upgraded);
    requestAnimationFrame(() => sheet.editor.view.focus());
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
          <Diff before={upgrade.before} after={upgrade.text} />
          <div class="dialog-actions">
            {!upgrade.valid && <p class="muted">{words.upgradeInvalid}</p>}
            <button type="button" class="button" onClick={close}>
              {words.cancel}
            </button>
            <button type="button" class="button primary" onClick={() => apply(upgrade)}>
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
