import { useState } from "preact/hooks";
import type { ExportFormat } from "../../engine/api";
import { CopyButton } from "../../ui/copy-button";
import { download } from "../../ui/download";
import { IconButton } from "../../ui/icon";
import type { PanelProps } from "../details";
import { STRINGS } from "../strings";
import { useTimeline } from "../use-timeline";
import { LongText } from "./long-text";

const fileNames: Record<ExportFormat, string> = {
  sse: "task.sse",
  jsonl: "task.jsonl",
  "mermaid-state": "states.mmd",
  "mermaid-sequence": "sequence.mmd",
};

export function ExportPanel(props: PanelProps) {
  return props.frame.task ? <Export {...props} /> : <p class="lc-empty">{STRINGS[props.reader.lang].noTask}</p>;
}

function Export({ reader, frame }: PanelProps) {
  const { engine, lang, timeline } = reader;
  const t = STRINGS[lang];
  const [format, setFormat] = useState<ExportFormat>("sse");
  const at = Math.min(frame.event.index, timeline.length - 1);
  const preview = useTimeline(reader, "export", { at, format });
  // Asked for anew, since the preview may still be that of the previous choice.
  const text = async () => (await engine.call("export", { handle: timeline.handle, at, format })).text;

  return (
    <>
      <div class="lc-panel-bar">
        <fieldset class="segmented" aria-label={t.format}>
          {(Object.keys(fileNames) as ExportFormat[]).map((name) => (
            <button key={name} type="button" aria-pressed={name === format} onClick={() => setFormat(name)}>
              {t.formats[name]}
            </button>
          ))}
        </fieldset>
        <CopyButton lang={lang} label={t.copy} text={text} class="quiet square" />
        <IconButton
          icon="download"
          label={t.download}
          onClick={async () => download(fileNames[format], await text())}
        />
      </div>
      <p class="lc-aside">{format.startsWith("mermaid") ? t.mermaid : t.runUpToHere}</p>
      <pre class="lc-json lc-export">
        <LongText key={format} lang={lang} text={preview?.text ?? ""} />
      </pre>
    </>
  );
}
