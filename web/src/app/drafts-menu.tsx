import { DOCUMENT_TABS } from "../share/shared";
import { lang } from "../shell/language";
import { notify } from "../shell/notices";
import { t } from "../shell/strings";
import type { Draft } from "../state/drafts";
import { Icon } from "../ui/icon";
import { Menu, MenuItem } from "../ui/menu";
import { store } from "../workspace/store";

export function DraftsMenu() {
  const drafts = store.drafts.value;
  if (drafts.length === 0) return null;
  return (
    <Menu label={t.value.drafts(drafts.length)} class="drafts-menu">
      {drafts.map((draft, index) => (
        <DraftRow key={index} draft={draft} />
      ))}
      <hr />
      <MenuItem label={t.value.discardDrafts} onSelect={() => discard(drafts)} />
    </Menu>
  );
}

function DraftRow({ draft }: { draft: Draft }) {
  const discardLabel = t.value.discardDraft(title(draft));
  return (
    <div class="draft">
      <MenuItem label={title(draft)} hint={excerpt(draft)} onSelect={() => store.restoreDraft(draft)} />
      <button
        type="button"
        class="button quiet square"
        role="menuitem"
        aria-label={discardLabel}
        title={discardLabel}
        onClick={() => discard([draft])}
      >
        <Icon name="close" />
      </button>
    </div>
  );
}

function title({ content, at }: Draft): string {
  const tabs = DOCUMENT_TABS.filter((tab) => content[tab]).map((tab) => content[tab]?.fileName ?? t.value.tabs[tab]);
  return [new Date(at).toLocaleTimeString(lang.value, { timeStyle: "short" }), ...tabs].join(" · ");
}

function excerpt({ content }: Draft): string {
  const tabs = [content.tab ?? "card", ...DOCUMENT_TABS];
  const text = tabs.map((tab) => (tab === "profile" ? content.profile : content[tab]?.text)).find(Boolean) ?? "";
  return text.slice(0, 200).replace(/\s+/g, " ");
}

function discard(drafts: Draft[]): void {
  store.discardDrafts(drafts);
  const action = { label: t.value.undo, run: () => store.addDrafts(drafts) };
  notify({ tone: "info", text: t.value.discarded(drafts.length), action });
}
