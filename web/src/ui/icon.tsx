const RING = "M14.25 8a6.25 6.25 0 1 1-12.5 0 6.25 6.25 0 0 1 12.5 0";

/** Strokes on a 16 px grid. */
const PATHS = {
  ok: `${RING}M5.4 8.2l1.8 1.8 3.4-3.8`,
  info: `${RING}M8 7.5V11M8 5.1v.01`,
  warning: "M8 2.2l6.4 11.3H1.6zM8 6.6v2.9M8 11.5v.01",
  error: `${RING}M5.9 5.9l4.2 4.2M10.1 5.9l-4.2 4.2`,
  pending: RING,
  check: "M3.5 8.5l3 3 6-7",
  minus: "M4 8h8",
  close: "M4 4l8 8M12 4l-8 8",
  down: "M4.5 6.5L8 10l3.5-3.5",
  copy: "M5.75 5.75h8v8h-8zM10.25 3.5V2.25h-8v8H3.5",
  download: "M8 2.5V10M5 7.25l3 3 3-3M2.75 11v2.25h10.5V11",
  open: "M1.75 12.75v-9.5h4l1.5 1.75h7v7.75z",
  format: "M2.5 3.25h7M5.5 6.4h8M5.5 9.6h6M2.5 12.75h5",
  new: "M8 3v10M3 8h10",
  link: "M6.5 9.5l3-3M7.2 4.4l1-1a3.1 3.1 0 0 1 4.4 4.4l-1 1M8.8 11.6l-1 1a3.1 3.1 0 0 1-4.4-4.4l1-1",
  lock: "M3.75 7.25h8.5v6.5h-8.5zM5.5 7V4.75a2.5 2.5 0 0 1 5 0V7",
  moon: "M13.5 9.6A5.9 5.9 0 0 1 6.4 2.5a5.9 5.9 0 1 0 7.1 7.1",
  sun: "M10.6 8a2.6 2.6 0 1 1-5.2 0 2.6 2.6 0 0 1 5.2 0M8 1.5v1M8 13.5v1M1.5 8h1M13.5 8h1M3.4 3.4l.7.7M11.9 11.9l.7.7M3.4 12.6l.7-.7M11.9 4.1l.7-.7",
  fix: "M9 1.75L3.25 9H7.5L7 14.25 12.75 7H8.5z",
  previous: "M10 3.5L5.5 8l4.5 4.5",
  next: "M6 3.5L10.5 8 6 12.5",
  undo: "M5.5 3L2.75 5.75 5.5 8.5M3 5.75h6.5a3.5 3.5 0 0 1 0 7H6",
  redo: "M10.5 3l2.75 2.75-2.75 2.75M13 5.75H6.5a3.5 3.5 0 0 0 0 7H10",
  end: "M4 3.5L8.5 8 4 12.5M11.75 3.5v9",
  search: "M11.25 7a4.25 4.25 0 1 1-8.5 0 4.25 4.25 0 0 1 8.5 0M10.2 10.2l3.3 3.3",
  filter: "M2.25 3.25h11.5L9.5 8.5v4.75l-3-1.5V8.5z",
  reset: "M2.75 2.75V6H6M3 5.8A5.4 5.4 0 1 1 2.7 9",
  hand: "M10.5 2.75l2.75 2.75-7.25 7.25-3.4.65.65-3.4z",
  external: "M9.5 2.75h3.75V6.5M13 3L7.5 8.5M11.25 9.5v3.75h-8.5v-8.5H6.5",
  upgrade: "M8 13V3.5M4 7.25l4-4 4 4",
};

export type IconName = keyof typeof PATHS;

/** Decorative: whatever holds it supplies the words. The four tones' icons take their colours. */
export function Icon({ name }: { name: IconName }) {
  return (
    <svg class={`icon ${name}`} viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

export function IconButton(props: { icon: IconName; label: string; disabled?: boolean; onClick(): void }) {
  const { icon, label, ...rest } = props;
  return (
    <button type="button" class="button quiet square" aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
    </button>
  );
}
