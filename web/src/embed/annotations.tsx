import type { Lang } from "../engine/api";
import type { Annotation } from "./code-block";
import { STRINGS } from "./strings";

/** The author's notes on lines. The example covers the block in which the generator shows them. */
export function Annotations({ annotations, lang }: { annotations: Annotation[]; lang: Lang }) {
  if (annotations.length === 0) return null;
  return (
    <dl class="embed-annotations">
      {annotations.map(({ line, content }) => (
        <div key={content}>
          <dt>{STRINGS[lang].line(line)}</dt>
          <dd ref={(holder) => holder?.replaceChildren(content.cloneNode(true))} />
        </div>
      ))}
    </dl>
  );
}
