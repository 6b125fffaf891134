import { fromBase64 } from "../../base64";
import type { Lang, PartView } from "../../engine/api";
import { download } from "../../ui/download";
import { Icon, IconButton } from "../../ui/icon";
import { STRINGS } from "../strings";
import { formatBytes } from "../units";
import { DataTree } from "./data-tree";
import { LongText } from "./long-text";

interface Props {
  lang: Lang;
  part: PartView;
}

/** Pasted content is never interpreted: text stays text, and a URL is neither loaded nor a link. */
export function Part({ lang, part }: Props) {
  switch (part.kind) {
    case "text":
      return (
        <p class="lc-text">
          <LongText lang={lang} text={part.content} />
        </p>
      );
    case "data":
      return <DataTree lang={lang} json={part.content} />;
    case "raw":
      return <RawPart lang={lang} part={part} />;
    case "url":
      return (
        <div class="lc-file">
          <Icon name="link" />
          <div>
            <code>
              <LongText lang={lang} text={part.content} />
            </code>
            <small>{[part.filename, part.mediaType, STRINGS[lang].notLoaded].filter(Boolean).join(" · ")}</small>
          </div>
        </div>
      );
  }
}

function RawPart({ lang, part }: Props) {
  const t = STRINGS[lang];
  const name = part.filename || t.unnamedFile;
  const padding = part.content.slice(-2).replace(/[^=]/g, "").length;
  const size = formatBytes(Math.floor(((part.content.length - padding) * 3) / 4));
  return (
    <>
      {part.image && <img class="lc-image" alt={name} src={`data:${part.mediaType};base64,${part.content}`} />}
      <div class="lc-file">
        <div>
          <span>{name}</span>
          <small>{[part.mediaType, size].filter(Boolean).join(" · ")}</small>
        </div>
        <IconButton
          icon="download"
          label={`${t.download} ${name}`}
          onClick={() => download(name, fromBase64(part.content))}
        />
      </div>
    </>
  );
}
