import { useRef } from "preact/hooks";
import { useSize } from "./use-size";

interface Props {
  label: string;
  states: string[];
  /** How many states came before these. */
  omitted: number;
}

/** The path is set in a monospaced font of 11 px, in which no character is wider than this. */
const characterWidth = 6.7;
const arrow = " → ";

/** A task's states in order. If the line is too short, the oldest give way whole. */
export function Path({ label, states, omitted }: Props) {
  const holder = useRef<HTMLDivElement>(null);
  const room = useSize(holder).width / characterWidth;
  const textFrom = (start: number) => [...(start + omitted > 0 ? ["…"] : []), ...states.slice(start)].join(arrow);
  const firstFitting = states.findIndex((_, start) => textFrom(start).length <= room);
  const hidden = firstFitting < 0 ? Math.max(0, states.length - 1) : firstFitting;
  return (
    <div ref={holder} class="lc-path" title={textFrom(0)}>
      <ol class={hidden + omitted > 0 ? "shortened" : ""} aria-label={label}>
        {states.map((state, index) => (
          <li key={index} class={index < hidden ? "visually-hidden" : ""}>
            {state}
          </li>
        ))}
      </ol>
    </div>
  );
}
