import { signal } from "@preact/signals";
import { useRef } from "preact/hooks";
import type { Protocol } from "../engine/api";
import { CopyButton } from "../ui/copy-button";
import { Icon, IconButton } from "../ui/icon";
import { Menu, MenuItem } from "../ui/menu";
import { downloadSheet, openFiles } from "../workspace/files";
import { format } from "../workspace/mending";
import type { Sheet } from "../workspace/sheet";
import { activeSheet } from "../workspace/sheets";
import { replaceText } from "../workspace/workspace";
import { engine } from "./engine";
import { lang } from "./language";
import { notifyFailure } from "./notices";
import { t } from "./strings";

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
  const sheet = activeSheet.value;
  const isProfile = sheet.tab === "profile";
  const disabled = sheet.text.value === "";
  return (
    <div class="editor-bar">
      {isProfile ? <p class="editor-hint">{t.value.profileHelp}</p> : <Reading sheet={sheet} />}
      <div class="editor-tools">
        {!isProfile && (
          <Menu label={t.value.create} icon="new" class="skeleton-menu">
            {types.value.map((type) => (
              <MenuItem key={type} label={type} onSelect={() => create(sheet, type).catch(notifyFailure)} />
            ))}
          </Menu>
        )}
        <IconButton icon="open" label={t.value.open} onClick={() => picker.current?.click()} />
        <IconButton
          icon="format"
          label={t.value.format}
          disabled={disabled}
          onClick={() => format(sheet).catch(notifyFailure)}
        />
        <CopyButton
          class="quiet square"
          lang={lang.value}
          label={t.value.copy}
          disabled={disabled}
          text={() => sheet.original()}
        />
        <IconButton icon="download" label={t.value.download} disabled={disabled} onClick={() => downloadSheet(sheet)} />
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

async function create(sheet: Sheet, type: string): Promise<void> {
  const { text } = await engine.call("skeleton", { type });
  replaceText(sheet.tab, text);
  sheet.editor.view.focus();
}

function Reading({ sheet: { as, protocol } }: { sheet: Sheet }) {
  return (
    <>
      <Overrule
        label={t.value.type}
        choices={types.value}
        value={as.value}
        onChoose={(type) => {
          as.value = type;
        }}
      />
      <Overrule<Protocol>
        label={t.value.version}
        choices={["1.0", "0.3"]}
        value={protocol.value}
        onChoose={(version) => {
          protocol.value = version;
        }}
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
