import type { ComponentChildren } from "preact";
import { moveFocus } from "./roving-focus";

interface Props<Id extends string> {
  label: string;
  /** The id of the `tabpanel`. Each tab's own id is this, a hyphen and the tab's `id`. */
  panel: string;
  tabs: { id: Id; title: ComponentChildren }[];
  selected: Id;
  onSelect(id: Id): void;
}

export function Tabs<Id extends string>({ label, panel, tabs, selected, onSelect }: Props<Id>) {
  return (
    <div
      class="tabs"
      role="tablist"
      aria-label={label}
      onKeyDown={(event) => moveFocus(event, "[role=tab]", "ArrowLeft", "ArrowRight")?.click()}
    >
      {tabs.map(({ id, title }) => (
        <button
          key={id}
          id={`${panel}-${id}`}
          type="button"
          class="tab"
          role="tab"
          aria-selected={id === selected}
          aria-controls={panel}
          tabIndex={id === selected ? 0 : -1}
          onClick={() => onSelect(id)}
        >
          {title}
        </button>
      ))}
    </div>
  );
}
