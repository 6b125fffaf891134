import { useState } from "preact/hooks";

interface Props {
  label: string;
  orientation: "vertical" | "horizontal";
  /** The first pane's share before any drag, in percent. */
  initial: number;
}

/** A divider that sets `--split` on its parent: the first pane's share. A double click takes it away. */
export function Splitter({ label, orientation, initial }: Props) {
  const [share, setShare] = useState(initial);
  const vertical = orientation === "vertical";

  function resize(handle: HTMLElement, percent: number) {
    const bounded = Math.round(Math.min(80, Math.max(15, percent)) * 10) / 10;
    setShare(bounded);
    handle.parentElement?.style.setProperty("--split", `${bounded}%`);
  }

  function shareAt(handle: HTMLElement, x: number, y: number) {
    const box = (handle.parentElement ?? handle).getBoundingClientRect();
    return 100 * (vertical ? (x - box.left) / box.width : (y - box.top) / box.height);
  }

  return (
    <hr
      class={`splitter ${orientation}`}
      tabIndex={0}
      aria-label={label}
      aria-orientation={orientation}
      aria-valuenow={share}
      onPointerDown={(event) => {
        event.preventDefault();
        event.currentTarget.setPointerCapture(event.pointerId);
      }}
      onPointerMove={({ currentTarget: handle, pointerId, clientX, clientY }) => {
        if (handle.hasPointerCapture(pointerId)) resize(handle, shareAt(handle, clientX, clientY));
      }}
      onKeyDown={({ currentTarget: handle, key }) => {
        const step = { ArrowLeft: -4, ArrowUp: -4, ArrowRight: 4, ArrowDown: 4 }[key];
        const { x, y } = handle.getBoundingClientRect();
        if (step) resize(handle, shareAt(handle, x, y) + step);
      }}
      onDblClick={({ currentTarget: handle }) => handle.parentElement?.style.removeProperty("--split")}
    />
  );
}
