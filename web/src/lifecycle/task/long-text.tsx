import { useState } from "preact/hooks";
import type { Lang } from "../../engine/api";
import { STRINGS } from "../strings";

/** Shows the first `portion` of something long, and more on request: laying out megabytes would freeze the page. */
export function useMore(lang: Lang, total: number, portion: number) {
  const [shown, setShown] = useState(portion);
  const more = total > shown && (
    <button type="button" class="lc-more" onClick={() => setShown(shown * 4)}>
      {STRINGS[lang].showMore(total - shown)}
    </button>
  );
  return { shown, more };
}

export function LongText({ lang, text }: { lang: Lang; text: string }) {
  const { shown, more } = useMore(lang, text.length, 4000);
  return (
    <>
      {text.slice(0, shown)}
      {more}
    </>
  );
}
