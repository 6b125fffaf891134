import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon, type IconName } from "./icon";
import { moveFocus } from "./roving-focus";

interface Props {
  label: string;
  /** Shown instead of the label. */
  icon?: IconName;
  /** Further classes of the list, such as `end` to align it to the right. */
  class?: string;
  children: ComponentChildren;
}

export function Menu({ label, icon, class: classes = "", children }: Props) {
  const [open, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => (list.current?.querySelector("button") ?? list.current)?.focus(), [open]);

  function close() {
    button.current?.focus();
    setOpen(false);
  }

  return (
    <div class="menu-anchor">
      <button
        ref={button}
        type="button"
        class={icon ? "button quiet square" : "button quiet"}
        title={icon && label}
        aria-label={icon && label}
        aria-haspopup="menu"
        aria-expanded={open}
        // Keeps the focus in an open list, whose loss would close it just before this click reopens it.
        onMouseDown={(event) => event.preventDefault()}
        onClick={() => (open ? close() : setOpen(true))}
      >
        {!icon && label}
        <Icon name={icon ?? "down"} />
      </button>
      {open && (
        <div
          ref={list}
          class={`menu ${classes}`}
          role="menu"
          aria-label={label}
          tabIndex={-1}
          // Before the item acts, so that it may move the focus on.
          onClickCapture={(event) => (event.target as Element).closest("button") && button.current?.focus()}
          onFocusOut={(event) => {
            // Closing waits a turn, since a click that is under way must still reach its item.
            if (!list.current?.contains(event.relatedTarget as Node)) setTimeout(() => setOpen(false));
          }}
          onKeyDown={(event) =>
            event.key === "Escape" ? close() : moveFocus(event, "[role=menuitem]", "ArrowUp", "ArrowDown")
          }
        >
          {children}
        </div>
      )}
    </div>
  );
}

export function MenuGroup({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <fieldset class="menu-group" aria-label={label}>
      <div class="menu-heading" aria-hidden="true">
        {label}
      </div>
      {children}
    </fieldset>
  );
}

export function MenuItem({ label, hint, onSelect }: { label: string; hint?: string; onSelect(): void }) {
  return (
    <button type="button" class="menu-item" role="menuitem" onClick={onSelect}>
      {label}
      {hint && <small>{hint}</small>}
    </button>
  );
}
