import { DOCUMENT_TABS } from "../share/shared";
import { Menu, MenuItem } from "../ui/menu";
import { type Draft, drafts } from "../workspace/drafts";
import { restore } from "../workspace/workspace";
import { lang } from "./language";
import { notify } from "./notices";
import { t } from "./strings";

export function DraftsMenu() {
  if (drafts.value.length === 0) return null;
  return (
    <Menu label={t.value.drafts(drafts.value.length)} class="drafts-menu">
      {drafts.value.map((draft, index) => (
        <MenuItem key={index} label={title(draft)} hint={excerpt(draft)} onSelect={() => restore(draft)} />
      ))}
      <hr />
      <MenuItem label={t.value.discardDrafts} onSelect={discardAll} />
    </Menu>
  );
}

function title({ content, at }: Draft): string {
  const tabs = DOCUMENT_TABS.filter((tab) => content[tab]).map((tab) => t.value.tabs[tab]);
  return [new Date(at).toLocaleTimeString(lang.value, { timeStyle: "short" }), ...tabs].join(" · ");
}

function excerpt({ content }: Draft): string {
  const tabs = [content.tab ?? "card", ...DOCUMENT_TABS];
  const text = tabs.map((tab) => (tab === "profile" ? content.profile : content[tab]?.text)).find(Boolean) ?? "";
  return text.slice(0, 200).replace(/\s+/g, " ");
}

function discardAll(): void {
  const discarded = drafts.value;
  drafts.value = [];
  const run = () => {
    drafts.value = [...drafts.value, ...discarded];
  };
  notify({ tone: "info", text: t.value.discarded, action: { label: t.value.undo, run } });
}
