import type { Protocol } from "../engine/api";
import type { Tab } from "../share/shared";
import { engine } from "../shell/engine";
import { lang } from "../shell/language";
import { notifyFailure } from "../shell/notices";
import { t } from "../shell/strings";
import { useAnswer } from "../shell/use-answer";
import { useVersions } from "../shell/versions";
import { originalText } from "../state/sheet";
import { CopyButton } from "../ui/copy-button";
import { Icon, IconButton } from "../ui/icon";
import { Menu, MenuItem } from "../ui/menu";
import { focusEditor } from "../workspace/editors";
import { downloadTab } from "../workspace/files";
import { format } from "../workspace/fixes";
import { store } from "../workspace/store";
import { OpenFileButton } from "./open-file";

/** How the tab in front is read, and what can be done with its text. */
export function EditorBar() {
  const types = useAnswer("types", {}) ?? [];
  const tab = store.front.value;
  const isProfile = tab === "profile";
  const disabled = store.sheet(tab).doc.length === 0;
  return (
    <div class="editor-bar">
      {isProfile ? <p class="editor-hint">{t.value.profileHelp}</p> : <Reading tab={tab} types={types} />}
      <div class="editor-tools">
        {!isProfile && (
          <Menu label={t.value.create} icon="new" class="skeleton-menu">
            {types.map((type) => (
              <MenuItem key={type} label={type} onSelect={() => create(tab, type).catch(notifyFailure)} />
            ))}
          </Menu>
        )}
        <OpenFileButton />
        <IconButton
          icon="format"
          label={t.value.format}
          disabled={disabled}
          onClick={() => format(tab).catch(notifyFailure)}
        />
        <CopyButton
          class="quiet square"
          lang={lang.value}
          label={t.value.copy}
          disabled={disabled}
          text={() => originalText(store.sheet(tab))}
        />
        <IconButton icon="download" label={t.value.download} disabled={disabled} onClick={() => downloadTab(tab)} />
      </div>
    </div>
  );
}

async function create(tab: Tab, type: string): Promise<void> {
  const { text } = await engine.call("skeleton", { type, lang: lang.value });
  store.openSkeleton(tab, { text, as: type });
  focusEditor(tab);
}

function Reading({ tab, types }: { tab: Tab; types: string[] }) {
  const versions = useVersions();
  const sheet = store.sheet(tab);
  return (
    <>
      <Overrule
        label={t.value.type}
        choices={types}
        value={sheet.as}
        onChoose={(as) => store.setReading(tab, { as })}
      />
      <Overrule<Protocol>
        label={t.value.version}
        choices={versions}
        value={sheet.protocol}
        onChoose={(protocol) => store.setReading(tab, { protocol })}
      />
    </>
  );
}

interface OverruleProps<T> {
  label: string;
  choices: T[];
  value: T | undefined;
  onChoose(value: T | undefined): void;
}

function Overrule<T extends string>({ label, choices, value, onChoose }: OverruleProps<T>) {
  // A link may name a type that this release does not know.
  const all = value && !choices.includes(value) ? [value, ...choices] : choices;
  return (
    <label class={value ? "overrule overruled" : "overrule"}>
      <span>{label}</span>
      <select value={value ?? ""} onChange={(event) => onChoose((event.currentTarget.value as T) || undefined)}>
        <option value="">{t.value.detect}</option>
        {all.map((choice) => (
          <option key={choice} value={choice}>
            {choice}
          </option>
        ))}
      </select>
      <Icon name="down" />
    </label>
  );
}
