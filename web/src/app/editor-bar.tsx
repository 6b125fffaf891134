import { signal } from "@preact/signals";
import { useRef } from "preact/hooks";
import type { Protocol } from "../engine/api";
import type { Tab } from "../share/shared";
import { engine } from "../shell/engine";
import { lang } from "../shell/language";
import { notifyFailure } from "../shell/notices";
import { t } from "../shell/strings";
import { originalText } from "../state/sheet";
import { CopyButton } from "../ui/copy-button";
import { Icon, IconButton } from "../ui/icon";
import { Menu, MenuItem } from "../ui/menu";
import { focusEditor } from "../workspace/editors";
import { downloadTab, openFiles } from "../workspace/files";
import { format } from "../workspace/fixes";
import { store } from "../workspace/store";

const types = signal<string[]>([]);
engine.call("types", {}).then(
  (names) => {
    types.value = names;
  },
  // A failed engine is reported with the verdict.
  () => {},
);

/** How the tab in front is read, and what can be done with its text. */
export function EditorBar() {
  const picker = useRef<HTMLInputElement>(null);
  const tab = store.front.value;
  const isProfile = tab === "profile";
  const disabled = store.sheet(tab).doc.length === 0;
  return (
    <div class="editor-bar">
      {isProfile ? <p class="editor-hint">{t.value.profileHelp}</p> : <Reading tab={tab} />}
      <div class="editor-tools">
        {!isProfile && (
          <Menu label={t.value.create} icon="new" class="skeleton-menu">
            {types.value.map((type) => (
              <MenuItem key={type} label={type} onSelect={() => create(tab, type).catch(notifyFailure)} />
            ))}
          </Menu>
        )}
        <IconButton icon="open" label={t.value.open} onClick={() => picker.current?.click()} />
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
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget: input }) => {
          openFiles(input.files);
          // Or choosing the same file again would be no change.
          input.value = "";
        }}
      />
    </div>
  );
}

async function create(tab: Tab, type: string): Promise<void> {
  const args = { type, lang: lang.value };
  const { text } = await engine.call("skeleton", args);
  store.openSkeleton(tab, { text, as: type });
  focusEditor(tab);
}

function Reading({ tab }: { tab: Tab }) {
  const sheet = store.sheet(tab);
  return (
    <>
      <Overrule
        label={t.value.type}
        choices={types.value}
        value={sheet.as}
        onChoose={(as) => store.setReading(tab, { as })}
      />
      <Overrule<Protocol>
        label={t.value.version}
        choices={["1.0", "0.3"]}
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
