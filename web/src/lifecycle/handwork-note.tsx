import { STRINGS } from "./strings";
import type { OpenReplay } from "./use-timeline";

/** Says what the actions by hand have put out of sight, and how to bring it back. */
export function HandworkNote({ replay: { lang, run, replaced } }: { replay: OpenReplay }) {
  const t = STRINGS[lang];
  const hidden = run.base.length - (run.starts[0] ?? run.base.length);
  const notes = [replaced > 0 && t.replaced(replaced), hidden > 0 && t.hidden(hidden)].filter(Boolean);
  if (notes.length === 0) return null;
  return (
    <p class="callout info lc-handwork-note" role="status">
      {notes.join(" ")}
    </p>
  );
}
