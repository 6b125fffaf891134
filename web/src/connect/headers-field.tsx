import type { ComponentChildren } from "preact";
import { t } from "./strings";

interface Props {
  value: string;
  onChange(value: string): void;
  /** Says where the headers go. */
  children: ComponentChildren;
}

export function HeadersField({ value, onChange, children }: Props) {
  return (
    <div class="connect-form">
      <textarea
        class="field connect-code"
        aria-label={t.value.headers}
        placeholder="Authorization: Bearer …"
        rows={2}
        autocomplete="off"
        spellcheck={false}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      <small class="muted">{children}</small>
    </div>
  );
}
