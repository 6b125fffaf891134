import { unifiedMergeView } from "@codemirror/merge";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { createEditor } from "../editor/editor";
import type { FixResult } from "../engine/api";
import type { Tab } from "../share/shared";
import { engine } from "../shell/engine";
import { lang } from "../shell/language";
import { notifyFailure } from "../shell/notices";
import { t } from "../shell/strings";
import { useVersions } from "../shell/versions";
import { Dialog } from "../ui/dialog";
import { Icon } from "../ui/icon";
import { optionsFor } from "../workspace/checks";
import { focusEditor } from "../workspace/editors";
import { rewrite } from "../workspace/fixes";
import { store } from "../workspace/store";

interface Proposal extends FixResult {
  before: string;
}

/** Shows what the upgrade to the newest version would change, and applies it on request. */
export function UpgradeButton({ tab }: { tab: Tab }) {
  const [proposal, setProposal] = useState<Proposal>();
  const [newest] = useVersions();
  const words = t.value;
  const close = () => setProposal(undefined);
  if (!newest) return null;

  function propose({ keepInterfaces = false } = {}) {
    const before = store.text(tab);
    engine
      .call("fix", { text: before, ...optionsFor(tab), upgrade: true, keepInterfaces })
      .then((result) => setProposal({ ...result, before }), notifyFailure);
  }

  function apply({ before, text }: Proposal) {
    close();
    const changed = rewrite(tab, before, text, words.upgraded(newest));
    if (changed) store.setReading(tab, { protocol: undefined });
    requestAnimationFrame(() => focusEditor(tab));
  }

  return (
    <>
      <button type="button" class="button" onClick={() => propose()}>
        <Icon name="upgrade" />
        {words.upgrade(newest)}
      </button>
      {proposal && (
        <Dialog class="wide" title={words.upgrade(newest)} closeLabel={words.close} onClose={close}>
          {store.results.holds(tab, "card") && (
            <label class="checkbox">
              <input
                type="checkbox"
                onChange={({ currentTarget }) => propose({ keepInterfaces: currentTarget.checked })}
              />
              {words.keepInterfaces}
            </label>
          )}
          <Notes {...proposal} />
          {proposal.changed && <Diff before={proposal.before} after={proposal.text} />}
          <div class="dialog-actions">
            {proposal.changed && !proposal.valid && <p class="muted">{words.upgradeInvalid}</p>}
            <button type="button" class="button" onClick={close}>
              {words.cancel}
            </button>
            <button type="button" class="button primary" disabled={!proposal.changed} onClick={() => apply(proposal)}>
              {words.applyUpgrade}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}

function Notes({ changed, notes }: FixResult) {
  if (changed && notes.length === 0) return null;
  return (
    <div class={changed ? "callout info" : "callout warning"}>
      <strong>{changed ? t.value.upgradeNotes : t.value.upgradeNothing}</strong>
      {notes.length > 0 && (
        <ul>
          {notes.map((note) => (
            <li key={note}>{note}</li>
          ))}
        </ul>
      )}
    </div>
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
